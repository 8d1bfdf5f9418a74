// Fixed lists and limits. Nothing here imports zod, so the lightest page can afford it.
export * from './companies';
export * from './document-facts';
export * from './documents';
export * from './evidence';
export * from './feedback';
export * from './shared-mail';
export * from './signup';
export * from './trust-page';
