// The process of any one front end. Its artefact holds the built files beside this one.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { frontEndFolder, releasePointer, type Release } from '@attestry/contracts/shell';
import { startFrontEnd } from '../front-end-server';
import { runServer } from './run-server';

const folder = new URL('public/', import.meta.url);
const pointer = readFileSync(new URL(releasePointer, folder), 'utf8');
const { name, version } = JSON.parse(pointer) as Release;

await runServer({
  name: frontEndFolder(name),
  version,
  start: ({ env }) => startFrontEnd(name, fileURLToPath(folder), env),
});
