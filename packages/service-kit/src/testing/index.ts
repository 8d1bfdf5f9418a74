export * from './callers';
export * from './database';
export * from './http';
export * from './service';
