import { fileURLToPath } from 'node:url';
import { StartError } from '@attestry/service-kit';
import { Command } from 'commander';
import manifest from '../package.json';
import { createAdminCommand } from './commands/admin';
import { startCommand } from './commands/start';

// This file runs as packages/cli/dist/attestry.mjs, and the front ends' builds lie as it does.
const builds = fileURLToPath(new URL('../../..', import.meta.url));

const program = new Command('attestry')
  .description('Runs Attestry. Settings are environment variables: see docs/settings.md.')
  .version(manifest.version);

program
  .command('start')
  .description('run the whole platform in this process')
  .option('--demo', 'run on fictional companies, in a data folder of their own')
  .action(({ demo }: { demo?: boolean }) => startCommand({ env: process.env, builds, demo }));

program
  .command('admin')
  .description('manage admins')
  .command('create <email>')
  .description('make an admin, or replace their code, and print the code')
  .action((email: string) => createAdminCommand(process.env, email));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}
