import { documents } from './0001-documents';
import { ndasAndStamps } from './0002-ndas-and-stamps';
import { originals } from './0003-originals';
import { passages } from './0004-passages';
import { sharing } from './0005-sharing';

export const migrations = [documents, ndasAndStamps, originals, passages, sharing];
