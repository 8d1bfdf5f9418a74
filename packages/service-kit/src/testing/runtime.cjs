// Jest loads every module anew for each test file, and V8 then has to optimise it anew. With this,
// a worker loads the libraries and the contracts once. All other code is still new in each file.
const { isBuiltin } = require('node:module');
const { default: Runtime } = require('jest-runtime');

// Paths, our own packages apart from the contracts, and jest's parts.
const ofOneFile = /^(\.|\/|\w+:|@attestry\/(?!contracts)|@jest\/|jest-|expect$)/;

// It shares its globals with every file: see environment.ts.
let forLibraries;

module.exports = class extends Runtime {
  constructor(...args) {
    forLibraries ??= new Runtime(...args);
    super(...args);
  }

  requireModule(from, name, options, ...rest) {
    const isKept = name && !options?.isInternalModule && !isBuiltin(name) && !ofOneFile.test(name);
    return isKept
      ? forLibraries.requireModule(from, name)
      : super.requireModule(from, name, options, ...rest);
  }
};
