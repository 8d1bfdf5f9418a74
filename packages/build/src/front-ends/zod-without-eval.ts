// Runs first in each slice. Left alone, zod tries `new Function` when the first schema is built,
// and the Content-Security-Policy reports that as a violation. zod takes its settings from this
// global, so a page without a form loads none of it.
const page = globalThis as { __zod_globalConfig?: { jitless?: boolean } };
(page.__zod_globalConfig ??= {}).jitless = true;

export {};
