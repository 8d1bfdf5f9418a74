import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium() {
  // The shell first: it draws no browser window round each page, which saves much of the time.
  const candidates = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
  ].flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH to its program.');
  return found;
}

export default defineConfig({
  // The platform runs in the worker and loads built files, which Playwright would compile again.
  build: { external: ['**/dist/*.mjs', '**/dist/.*.mjs'] },
  testDir: '.',
  outputDir: process.env.TEST_RESULTS_DIR ?? '../../test-results',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    },
  },
});
