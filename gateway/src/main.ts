import { runServer } from '@attestry/service-kit';
import { version } from '../package.json';
import { start } from './start';

await runServer({ name: 'gateway', version, start });
