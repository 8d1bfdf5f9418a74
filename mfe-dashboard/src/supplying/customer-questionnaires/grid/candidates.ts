import {
  inFileWords,
  type CustomerQuestion,
  type LibraryAnswer,
} from '@attestry/contracts/assessments';
import { useApiQuery } from '@attestry/ui';
import { useMemo } from 'react';
import type { GridStore } from './store';

export interface Candidate {
  known: LibraryAnswer;
  likely?: boolean;
  reversed?: boolean;
}

export const candidateKeys = ['a', 'b', 'c'];

/** By question id. They are read once as the page opens, so that they stay put while someone works. */
export function useCandidates({ params }: GridStore) {
  const query = useApiQuery(
    'GET /api/customer-questionnaires/:customerQuestionnaireId/candidates',
    { params },
    { gcTime: 0, refetchOnReconnect: false },
  );
  const byQuestion = useMemo(() => {
    const answers = new Map(query.data?.answers.map((answer) => [answer.id, answer]));
    const found = new Map<number, Candidate[]>();
    for (const { questionId, libraryAnswerId, ...marks } of query.data?.candidates ?? []) {
      const known = answers.get(libraryAnswerId);
      if (known) found.set(questionId, [...(found.get(questionId) ?? []), { known, ...marks }]);
    }
    return found;
  }, [query.data]);
  return { byQuestion, isPending: query.isPending, isError: query.isError };
}

export function take(store: GridStore, question: CustomerQuestion, candidate: Candidate) {
  const { known, reversed = false } = candidate;
  const { answer, comment, unmatched } = inFileWords(question, known, { reversed });
  // A comment that somebody wrote here stays, unless the library has one to put in its place.
  const kept = question.state === 'draft' ? null : question.comment;
  store.take(
    question.id,
    { answer, comment: comment ?? kept, libraryAnswerId: known.id },
    { unmatched, reversed },
  );
}
