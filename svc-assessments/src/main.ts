import { runServer } from '@attestry/service-kit';
import { version } from '../package.json';
import { schema, start } from './start';

await runServer({ name: 'svc-assessments', version, start, schema });
