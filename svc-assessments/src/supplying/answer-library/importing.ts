import {
  libraryImportForm,
  maxCommentLength,
  maxTextAnswerLength,
  type ImportedQuestionnaire,
  type LibraryImport,
} from '@attestry/contracts/assessments';
import { isStillToCome } from '@attestry/contracts';
import { invalidField, validate, type Db } from '@attestry/service-kit';
import { receiveSpreadsheet } from '../../base/spreadsheets';
import { questionsOf } from '../../questionnaires/definitions/catalog';
import { meaningOf } from '../../questionnaires/import/answer-words';
import { readQuestionnaireFile } from '../../questionnaires/import/read-file';
import type { Assessments } from '../../service';
import { sameWordingKey } from './same-wording';
import { entriesLike, isSame, lockLibrary, type Entry, type Stated } from './store';
import { ambiguousKeys, teachLibrary } from './teaching';

interface Answered extends Stated {
  questionId: number;
  question: string;
  comment: string | null;
}

function answersIn(file: ImportedQuestionnaire) {
  const given = new Map(file.answers.map((it) => [it.questionId, it]));
  return questionsOf(file).flatMap(({ id, question, kind }): Answered[] => {
    const { answer = null, comment = null } = given.get(id) ?? {};
    // People often answer an open question in the column for comments.
    const words = answer ?? (kind === 'text' ? comment : null);
    if (!words) return [];
    const value = meaningOf(words) ?? null;
    return [
      { questionId: id, question, value, text: value ? null : words, comment: answer && comment },
    ];
  });
}

/** Sorts a file's answers by what each would do to the library. */
async function compared(db: Db, vendorId: string, answers: Answered[]) {
  const alike = await entriesLike(
    db,
    vendorId,
    answers.map(({ question }) => question),
  );
  const ambiguous = ambiguousKeys(answers);
  const seen = new Set<string>();
  const fresh: Answered[] = [];
  const commented: Answered[] = [];
  const duplicates: Answered[] = [];
  const conflicts: { answer: Answered; entry: Entry }[] = [];
  const leftOut: LibraryImport['leftOut'] = [];

  for (const answer of answers) {
    const { questionId, question, text, comment } = answer;
    const key = sameWordingKey(question);
    const entry = alike(question).find((it) => isSame(it, answer)) ?? alike(question)[0];
    const leaveOut = (reason: string) => leftOut.push({ questionId, question, reason });

    if (ambiguous.has(key)) leaveOut('The file asks this more than once, with different answers.');
    else if (
      (text?.length ?? 0) > maxTextAnswerLength ||
      (comment?.length ?? 0) > maxCommentLength
    ) {
      leaveOut('Its answer or its comment is too long.');
    } else if (seen.has(key)) duplicates.push(answer);
    else {
      seen.add(key);
      if (!entry) fresh.push(answer);
      else if (!isSame(entry, answer)) conflicts.push({ answer, entry });
      else if (!comment || comment === entry.comment) duplicates.push(answer);
      else if (entry.comment) conflicts.push({ answer, entry });
      else commented.push(answer);
    }
  }
  return { fresh, commented, duplicates, conflicts, leftOut };
}

export function importRoutes(service: Assessments) {
  const { db, clock, route } = service;

  route('POST /api/answer-library/import', async (request) => {
    const vendorId = request.caller.company.id;
    const { fields, ...upload } = await receiveSpreadsheet(request.ctx.req);
    const form = validate(libraryImportForm, fields);
    const { customerName = null, answeredOn, replace = [], sheets, encoding } = form;
    const dryRun = form.dryRun === 'true';
    const now = clock.now();
    if (answeredOn && isStillToCome(answeredOn, now)) {
      throw invalidField('answeredOn', 'The date of the answers cannot be in the future');
    }
    const answeredAt = answeredOn
      ? new Date(Math.min(Date.parse(`${answeredOn}T12:00Z`), +now))
      : now;
    const file = await readQuestionnaireFile(service, vendorId, upload, { sheets, encoding });
    const answers = answersIn(file);
    request.audit({ target: upload.fileName });

    return db.transaction(async (trx) => {
      await lockLibrary(trx, vendorId);
      const { fresh, commented, duplicates, conflicts, leftOut } = await compared(
        trx,
        vendorId,
        answers,
      );
      const replacing = conflicts
        .map(({ answer }) => answer)
        .filter((it) => replace.includes(it.questionId));
      // To take the file's answer over the library's is a statement of today.
      for (const [taught, statedAt] of [
        [fresh, answeredAt],
        [[...commented, ...replacing], now],
      ] as const) {
        if (dryRun || taught.length === 0) continue;
        const lessons = taught.map((it) => ({
          ...it,
          statedAt,
          documentIds: [],
          takenFromId: null,
        }));
        await teachLibrary(trx, vendorId, customerName, lessons, statedAt);
      }

      return {
        dryRun,
        created: fresh.length,
        updated: commented.length + replacing.length,
        conflicts: conflicts.length,
        unanswered: questionsOf(file).length - answers.length,
        duplicates,
        disagreements: conflicts.map(({ answer, entry }) => ({
          ...answer,
          known: { ...entry, answeredAt: entry.answeredAt.toISOString() },
        })),
        leftOut,
        warnings: file.warnings.filter((warning) => !file.scoringWarnings.includes(warning)),
      };
    });
  });
}
