// The boundaries of docs/architecture.md, for dependency-cruiser. src/check-imports.ts applies them.
const slices = 'mfe-[^/]+';
const servers = 'gateway|svc-[^/]+';
const workspace = `^(packages/[^/]+|shell|${slices}|${servers})/`;
const tests = '\\.test\\.tsx?$|/testing/';

/** A workspace may import itself and the ones named, and no other. */
const mayImport = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: `^(${from})/` },
  to: { path: workspace, pathNot: ['^$1/', ...allowed.map((folder) => `^${folder}/`)] },
});

/** From the top. Folders that share a row do not import each other. */
const layers = {
  'svc-assessments': ['workflows', 'buying', 'supplying', 'assessment', 'questionnaires', 'base'],
  'svc-vendors': ['workflows', 'moderation', 'directory', 'identity', 'base'],
  'mfe-dashboard': [
    'home|risk|invitation',
    'frame',
    'buying|supplying|account',
    'assessments',
    'answers|navigation',
    'company',
    'forms|lists',
    'window',
  ],
};

const pointDown = (folder, rows) =>
  rows.map((row, at) => ({
    name: 'layers-import-downwards',
    severity: 'error',
    from: { path: `^${folder}/src/(${row})/`, pathNot: tests },
    to: {
      path: `^${folder}/src/(${rows.slice(0, at + 1).join('|')})/`,
      pathNot: `^${folder}/src/$1/`,
    },
  }));

const [contracts, kit, office, matching, ui, widgets] = [
  'contracts',
  'service-kit',
  'office',
  'matching',
  'ui',
  'widgets',
].map((name) => `packages/${name}`);

module.exports = {
  forbidden: [
    mayImport(
      'contracts-office-and-matching-stand-alone',
      `${contracts}|${office}|${matching}`,
      [],
    ),
    mayImport('packages-use-only-contracts', `${kit}|${ui}|packages/build`, [contracts]),
    mayImport('shell-and-widgets-use-only-ui', `shell|${widgets}`, [contracts, ui]),
    mayImport('slices-import-no-deployable', slices, [contracts, ui, widgets]),
    mayImport('servers-import-no-deployable', servers, [contracts, kit, office, matching]),
    {
      name: 'cli-uses-only-start-functions',
      severity: 'error',
      from: { path: '^packages/cli/src/' },
      to: {
        path: workspace,
        pathNot: [`^(packages/cli|${contracts}|${kit})/`, `^(${servers})/src/start\\.ts$`],
      },
    },
    {
      name: 'source-imports-no-test-code',
      severity: 'error',
      from: { pathNot: tests },
      to: { path: tests },
    },
    {
      name: 'dependencies-are-declared',
      severity: 'error',
      from: { pathNot: tests },
      to: { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] },
    },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
    ...Object.entries(layers).flatMap(([folder, rows]) => pointDown(folder, rows)),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages/)?[^/]+/(dist|artefact)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
