import { defineConfig } from 'cypress';

export default defineConfig({
  // CYPRESS_BASE_URL names another deployment.
  e2e: { baseUrl: 'http://127.0.0.1:3000', specPattern: 'smoke.cy.js', supportFile: false },
  defaultCommandTimeout: 15_000,
  screenshotOnRunFailure: false,
});
