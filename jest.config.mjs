// Packages that ship only as ES modules, which jest has to compile like our own code.
const esmOnly = [
  'jose',
  'wouter',
  'openid-client',
  'oauth4webapi',
  // The sign-on provider of the tests, and what it loads.
  'oidc-provider',
  'nanoid',
  'quick-lru',
  'got',
  '@sindresorhus/is',
  '@szmarczak/http-timer',
  'cacheable-lookup',
  'cacheable-request',
  'form-data-encoder',
  'lowercase-keys',
  'mimic-response',
  'normalize-url',
  'p-cancelable',
  'responselike',
];

const shared = {
  transform: {
    '\\.(tsx?|m?js)$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(${esmOnly.join('|')})/)`],
  // Jest turns `import()` into `require`, which takes no query.
  moduleNameMapper: { '^(file:.*\\.first-content\\.mjs)\\?': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/.cache', '/dist/', '/artefact/'],
  cacheDirectory: '<rootDir>/.cache/jest',
};

const browserCode = '{shell,mfe-*,packages/ui,packages/widgets}';
const otherServerCode =
  '{gateway,packages/contracts,packages/service-kit,packages/office,packages/matching,packages/cli,packages/build}';

// The rest of tests/system starts the whole platform, and is left to `npm run test:long`.
const quickSystemTests = [
  'main-job',
  'privacy/tables',
  'released/stored-data',
  'released/surface',
].map((name) => `<rootDir>/tests/system/${name}.test.ts`);

const onServer = (displayName, testMatch, leftOut = []) => ({
  ...shared,
  displayName,
  testEnvironment: '<rootDir>/packages/service-kit/src/testing/environment.ts',
  runtime: '<rootDir>/packages/service-kit/src/testing/runtime.cjs',
  setupFiles: ['<rootDir>/packages/service-kit/src/testing/built-workers.ts'],
  testMatch,
  // The infra tests need real servers: see tests/infra.
  testPathIgnorePatterns: ['/node_modules/', '\\.infra\\.test\\.ts$', ...leftOut],
});

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  // A worker keeps each embedded database's memory, so it is replaced once it has grown.
  workerIdleMemoryLimit: '1GB',
  projects: [
    onServer('services', ['<rootDir>/svc-*/src/**/*.test.ts']),
    onServer('server', [`<rootDir>/${otherServerCode}/src/**/*.test.ts`, ...quickSystemTests]),
    onServer('long', ['<rootDir>/tests/system/**/*.test.ts'], quickSystemTests),
    {
      ...shared,
      displayName: 'browser',
      testEnvironment: 'jsdom',
      testMatch: [`<rootDir>/${browserCode}/src/**/*.test.{ts,tsx}`],
      setupFilesAfterEnv: ['<rootDir>/packages/ui/src/testing/setup.ts'],
    },
  ],
};
