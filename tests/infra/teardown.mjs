export default () => globalThis.infrastructure.stop();
