import { setTimeout as sleep } from 'node:timers/promises';
import { emailAddress } from '@attestry/contracts';
import { seconds } from './clock';
import { checkAddress, reasonOf } from './network-failures';
import { cannotUse, StartError, type Env } from './settings';

export interface DoctorOptions {
  mailTo?: string;
}

/** Tries one server as a service would. */
export interface Check {
  name: string;
  /** The setting that names the server. Without it there is nothing to try. */
  setting: string;
  /** Resolves to what it found. Rejects with what is wrong and what to change. */
  run: (env: Env, options: DoctorOptions) => Promise<string>;
}

const patience = seconds(30);

async function examine({ setting, run }: Check, env: Env, options: DoctorOptions) {
  if (!env[setting]) return ['skipped', `${setting} is not set.`] as const;

  const silence = sleep(patience, undefined, { ref: false }).then(() => {
    throw cannotUse(setting, `no answer in ${patience / 1000} seconds`, checkAddress);
  });
  silence.catch(() => undefined);
  try {
    return ['ok', `${await Promise.race([run(env, options), silence])}.`] as const;
  } catch (error) {
    return ['FAILED', `${reasonOf(error)}.`] as const;
  }
}

/** Prints a line for each. Returns whether all is well. A silent server's socket may stay open. */
export async function runChecks(checks: Check[], env: Env, { mailTo }: DoctorOptions) {
  if (mailTo !== undefined) {
    if (!emailAddress().safeParse(mailTo).success)
      throw new StartError(`"${mailTo}" is not an e-mail address.`);
    if (!checks.some(({ setting }) => setting === 'SMTP_URL'))
      throw new StartError('Only svc-notify and the `attestry` command can send a test mail.');
    if (!env.SMTP_URL) throw new StartError('Set SMTP_URL to send a test mail.');
  }

  let isWell = true;
  const underWay = checks.map((check) => [check.name, examine(check, env, { mailTo })] as const);
  for (const [name, examination] of underWay) {
    const [verdict, finding] = await examination;
    console.log(`${name.padEnd(10)}${verdict.padEnd(9)}${finding}`);
    isWell &&= verdict !== 'FAILED';
  }
  return isWell;
}
