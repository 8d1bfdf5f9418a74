import { defineConfig } from '@playwright/test';
import browser from '../browser/playwright.config';

export default defineConfig({
  ...browser,
  outputDir: `${browser.outputDir}/cluster`,
  // The tests take turns on one cluster, and each leaves it whole.
  workers: 1,
  timeout: 360_000,
});
