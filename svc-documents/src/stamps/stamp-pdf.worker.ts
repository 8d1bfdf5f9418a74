import { serveTask } from '@attestry/service-kit/worker';
import { stamp } from './stamp';

serveTask(stamp);
