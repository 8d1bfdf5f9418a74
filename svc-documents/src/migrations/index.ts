import { documents } from './0001-documents';
import { ndasAndStamps } from './0002-ndas-and-stamps';

export const migrations = [documents, ndasAndStamps];
