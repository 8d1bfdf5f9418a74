import root from '../../jest.config.mjs';

const { projects, ...limits } = root;
const server = projects.find(({ displayName }) => displayName === 'server');

export default {
  ...limits,
  ...server,
  displayName: 'infra',
  // These tests often wait for a server or a timer, so two workers would leave a core idle.
  maxWorkers: 3,
  rootDir: '../..',
  setupFilesAfterEnv: ['<rootDir>/tests/infra/one-session.ts'],
  globalSetup: '<rootDir>/tests/infra/setup.mjs',
  globalTeardown: '<rootDir>/tests/infra/teardown.mjs',
  // The set-up runs in Node itself, which needs no compiler for it.
  transformIgnorePatterns: [...server.transformIgnorePatterns, '/tests/infra/.*\\.mjs$'],
  testPathIgnorePatterns: ['/node_modules/'],
  testMatch: [
    '<rootDir>/**/*.infra.test.ts',
    // The test harness moves to real PostgreSQL when it finds TEST_DATABASE_URL.
    '<rootDir>/{svc-*,packages/service-kit}/src/**/*.test.ts',
  ],
};
