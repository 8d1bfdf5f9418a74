// What `zod` resolves to in a front end. Left alone, zod tries `new Function` when the first
// schema is built, and the Content-Security-Policy reports that as a violation.
import { config } from 'zod/v4/core';

config({ jitless: true });

export * from 'zod/v4';
