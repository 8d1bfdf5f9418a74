import { documentCopies } from './0001-document-copies';
import { selfAssessments } from './0002-self-assessments';
import { exchange } from './0003-exchange';

export const migrations = [documentCopies, selfAssessments, exchange];
