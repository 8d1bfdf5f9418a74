export * from './audit';
export * from './calendar';
export * from './endpoint';
export * from './fields';
export * from './privacy';
export * from './sign-in-paths';
export * from './written-dates';
