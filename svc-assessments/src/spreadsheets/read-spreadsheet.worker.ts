import { serveTask } from '@attestry/service-kit/worker';
import { parseSpreadsheet } from './parse';
import { orRefusal } from './refusal';

export const readSheets = (bytes: Buffer) => orRefusal(() => parseSpreadsheet(bytes));

serveTask(readSheets);
