import { writeDate, writeTime } from '@attestry/contracts';
import type { QuestionKind } from '@attestry/contracts/assessments';

type Write = (date: string | null) => string | null;

export interface Dates {
  day: Write;
  time: Write;
}

/** In a spreadsheet or a file's name, where they must sort. */
export const sortable: Dates = {
  day: (date) => date && date.slice(0, 10),
  time: (time) => time && `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`,
};

/** In a PDF, as in pages and mails. */
export const printed: Dates = {
  day: (date) => date && writeDate(date),
  time: (time) => time && writeTime(time),
};

/** The answer to a date question may also be `N/A`. */
export const printedAnswer = (kind: QuestionKind | undefined, words: string) =>
  kind === 'date' && !Number.isNaN(Date.parse(words)) ? writeDate(words) : words;
