export { expect } from '@playwright/test';
export * from '../../support/site';
export { expectAccessible } from './accessibility';
export { signInAs, test } from './fixtures';
