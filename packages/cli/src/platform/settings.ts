import { resolve } from 'node:path';
import {
  httpUrl,
  readSettings,
  serverSettings,
  serviceSettings,
  setting,
  type Env,
} from '@attestry/service-kit';

const schema = serverSettings.extend({
  PORT: setting.wholeNumber(1, 65_535).default(3000),
  // A person is reading this console, so a line for each request would bury what matters.
  LOG_LEVEL: serverSettings.shape.LOG_LEVEL.unwrap().default('warn'),
  PUBLIC_URL: setting.origin().optional(),
  DATA_DIR: setting.text().default('.data'),
  DATABASE_URL: serviceSettings.shape.DATABASE_URL,
});

/** The settings that the command itself acts on. Each server reads its own from the same `env`. */
export function readPlatformSettings(env: Env) {
  const settings = readSettings(schema, env);
  const isEveryAddress = settings.HOST === '0.0.0.0' || settings.HOST === '::';

  return {
    ...settings,
    DATA_DIR: resolve(settings.DATA_DIR),
    PUBLIC_URL:
      settings.PUBLIC_URL ?? httpUrl(isEveryAddress ? 'localhost' : settings.HOST, settings.PORT),
  };
}
