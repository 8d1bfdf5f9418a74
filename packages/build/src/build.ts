// With no arguments, all that `npm start` needs. With names, those deployables' artefacts.
import { buildIfStale } from './stale';

const names = process.argv.slice(2);

try {
  if (names.length === 0) await buildIfStale();
  for (const name of names) {
    const { buildArtefact } = await import('./artefacts');
    console.log(`Made ${await buildArtefact(name)}`);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
