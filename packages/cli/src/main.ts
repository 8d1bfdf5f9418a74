import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { StartError } from '@attestry/service-kit';
import { Command, Option } from 'commander';
import manifest from '../package.json';
import { createAdminCommand } from './commands/admin';
import { backupCommand, restoreCommand } from './commands/backup';
import { doctorCommand } from './commands/doctor';
import {
  listDeadLettersCommand,
  rebuildCopiesCommand,
  replayDeadLettersCommand,
} from './commands/repairs';
import {
  reencryptCommand,
  rotateCallerKeysCommand,
  rotateEncryptionKeyCommand,
} from './commands/rotate';
import { rotationSteps } from './commands/rotate-folder';
import { secretsCommand } from './commands/secrets';
import { startCommand } from './commands/start';

// The artefact holds its front ends. In a checkout, this runs from packages/cli/dist.
const besideThis = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const builds = besideThis(existsSync(besideThis('front-ends')) ? 'front-ends' : '../../..');
const { env } = process;

const program = new Command('attestry')
  .description('Runs Attestry. Settings are environment variables: see docs/settings.md.')
  .version(manifest.version);

program
  .command('start')
  .description('run the whole platform in this process')
  .option('--demo', 'run on fictional companies, in a data folder of their own')
  .action(({ demo }: { demo?: boolean }) => startCommand({ env, builds, demo }));

program
  .command('doctor')
  .description('try each server that is set, and say what is wrong and what to change')
  .option('--mail <address>', 'also send a test mail')
  .action((options: object) => doctorCommand(env, options));

program
  .command('admin')
  .description('manage admins')
  .command('create <email>')
  .description('make an admin, or replace their code, and print the code')
  .action((email: string) => createAdminCommand(env, email));

program
  .command('backup <file>')
  .description('write the database and the files to one archive, and verify it')
  .option('--skip-lost-files', 'go on when a file is missing from the store, or damaged')
  .action((file: string, options: object) => backupCommand(env, file, options));

program
  .command('restore <file>')
  .description('verify an archive, and load it into the database and file store that are set')
  .option('--replace', 'erase what the database holds')
  .option('--check', 'only verify the archive')
  .action((file: string, options: object) => restoreCommand(env, file, options));

const deadLetters = program.command('dead-letters').description('events that a service gave up on');
deadLetters
  .command('list')
  .description('show them, with the last error of each')
  .action(() => listDeadLettersCommand(env));
deadLetters
  .command('replay [ids...]')
  .description('try these again, or all of them')
  .action((ids: string[]) => replayDeadLettersCommand(env, ids));

program
  .command('rebuild-copies')
  .description('have each service send its data again to those that keep a copy')
  .action(() => rebuildCopiesCommand(env));

program
  .command('secrets <folder>')
  .description('make the secrets for Compose or Kubernetes, unless the folder has them')
  .action((folder: string) => secretsCommand(folder));

const rotate = program.command('rotate').description('replace a key, and sign nobody out');
const step = () =>
  new Option('--step <step>', 'with a folder; restart after each').choices(rotationSteps);
rotate
  .command('encryption-key [folder]')
  .description("the one in DATA_DIR, or in a folder of Compose's or Kubernetes' secrets")
  .addOption(step())
  .action((folder: string | undefined, options: object) =>
    rotateEncryptionKeyCommand(env, { folder, ...options }),
  );
rotate
  .command('caller-keys [folder]')
  .description('the pair with which the gateway names callers to the services')
  .addOption(step())
  .action((folder: string | undefined, options: object) =>
    rotateCallerKeysCommand({ folder, ...options }),
  );

program
  .command('reencrypt')
  .description('bring every stored secret under ENCRYPTION_KEY, from ENCRYPTION_KEY_PREVIOUS')
  .action(() => reencryptCommand(env));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}
