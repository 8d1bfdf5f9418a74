import type { Amendment } from '@attestry/contracts/assessments';
import { inWords } from '@attestry/contracts/assessments';
import { printed } from './dates';
import { type AssessmentRecord } from './record';

/** What it says now. */
export const amendedTo = ({ after, files }: Amendment) =>
  inWords(after) || files.map(({ title }) => title).join('\n');

/** Those to the exported revision, or to one of its answers. Oldest first. */
export const amendmentsIn = ({ review, submission }: AssessmentRecord, questionId?: number) =>
  review.amendments.filter(
    (one) =>
      one.revision === submission.revision && one.questionId === (questionId ?? one.questionId),
  );

export const headingOf = ({ sentAt }: Amendment) => `Amended ${printed.time(sentAt)}`;
