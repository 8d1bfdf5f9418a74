import type { Trx } from '@attestry/service-kit';
import { neverStated } from '../../assessment/revisions/store';
import { meaningOf } from '../../questionnaires/import/answer-words';
import { teachLibrary } from '../answer-library/teaching';
import { inputsOf } from './cells';
import { questionsOf, type QuestionnaireRow } from './store';

/** Teaches the library the confirmed answers, and records that the customer holds them. */
export async function learnFrom(trx: Trx, questionnaire: QuestionnaireRow, now: Date) {
  const { id: questionnaireId, vendorId, customerName } = questionnaire;
  const confirmed = await questionsOf(trx, questionnaireId)
    .where({ isDraft: false })
    .whereNotNull('answer');

  const answers = confirmed.map((row) => {
    const { question, answer, comment, documentIds, statedAt, source } = row;
    const { allowed, meanings } = inputsOf(row);
    const value = meaningOf(answer ?? '') ?? null;
    return {
      question,
      value,
      text: value ? null : answer,
      comment,
      documentIds,
      // What was only taken, or came in the file, must not undo a later correction.
      statedAt: statedAt ?? neverStated,
      takenFromId: source?.libraryAnswerId ?? null,
      choices: allowed ? meanings : undefined,
    };
  });
  const entryIds = await teachLibrary(trx, vendorId, customerName, answers, now);

  const held = confirmed.map(({ id }, at) => ({
    id,
    entry: entryIds[at],
    value: answers[at]?.value,
    text: answers[at]?.text,
  }));
  await trx('customerQuestions').where({ questionnaireId }).update({ libraryAnswerId: null });
  await trx.raw(
    `update customer_questions it
     set library_answer_id = held.entry, held_value = held.value, held_text = held.text, held_since = :now
     from json_to_recordset(cast(:held as json)) as held (id integer, entry text, value text, text text)
     where questionnaire_id = :questionnaireId and it.id = held.id`,
    { held: JSON.stringify(held), questionnaireId, now },
  );
}
