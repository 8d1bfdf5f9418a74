import type { AssessmentDetail, Questionnaire } from '@attestry/contracts/assessments';
import { errorMessage, useSession, useShell } from '@attestry/ui';
import type { DraftAnswer, DraftAnswers, ListedDocument } from '@attestry/widgets';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { assessmentQuery, showAssessment } from '../queries';
import { createAutosave } from './autosave';
import { lacksReason, useUnsavedStore } from './unsaved';

/** The saved answers with this tab's unsaved changes over them. */
export function useAnswers(assessment: AssessmentDetail, questionnaire: Questionnaire) {
  const client = useQueryClient();
  const { toast } = useShell();
  const storageKey = `${useSession()?.account.id}/${assessment.id}`;
  const { queryKey } = assessmentQuery(assessment.id);
  const current = () => client.getQueryData<AssessmentDetail>(queryKey) ?? assessment;

  const [autosave] = useState(() =>
    createAutosave({
      storageKey,
      questionnaire,
      current,
      onSaved: (saved) => showAssessment(client, saved),
      onClosed(error) {
        const description = errorMessage(error);
        toast({ title: 'Your last change was not saved', description, variant: 'destructive' });
        void client.invalidateQueries({ queryKey });
      },
    }),
  );
  useEffect(() => autosave.run(), [autosave]);

  const unsaved = useUnsavedStore((all) => all[storageKey]) ?? {};
  const { trouble, refused, contested } = useStore(autosave.state);
  // The server trims comments and drops empty ones, which must not disturb someone typing.
  const [typed, setTyped] = useState<Record<number, string | undefined>>({});

  // The cache, because the prop follows it a moment after a saved change has left `unsaved`.
  const savedAnswers = new Map(current().answers.map((answer) => [answer.questionId, answer]));

  function answerTo(id: number): DraftAnswer {
    const saved = savedAnswers.get(id);
    const comment = unsaved[id]?.comment ?? saved?.comment ?? '';
    return {
      value: unsaved[id]?.value ?? saved?.value ?? undefined,
      comment: typed[id]?.trim() === comment.trim() ? typed[id] : comment || undefined,
    };
  }

  const questions = questionnaire.domains.flatMap((domain) => domain.questions);
  const answers: DraftAnswers = Object.fromEntries(questions.map(({ id }) => [id, answerTo(id)]));

  function setAnswer(id: number, { value, comment }: DraftAnswer) {
    const before = answerTo(id);
    const change = {
      ...(value !== before.value && { value }),
      ...((comment ?? '') !== (before.comment ?? '') && { comment: comment ?? '' }),
    };
    setTyped((all) => ({ ...all, [id]: comment }));
    if (Object.keys(change).length > 0) autosave.change(id, change);
  }

  const waiting = Object.entries(unsaved);
  return {
    answers,
    setAnswer,
    evidenceFor: (id: number): ListedDocument[] =>
      unsaved[id]?.evidence ?? savedAnswers.get(id)?.evidence ?? [],
    setEvidence: (id: number, evidence: ListedDocument[]) => autosave.change(id, { evidence }),
    flush: autosave.flush,
    unsavedCount: waiting.length,
    awaitingReason: waiting.filter(([id, change]) => lacksReason(change, savedAnswers.get(+id)))
      .length,
    trouble,
    refused,
    contested: questions
      .filter(({ id }) => contested.includes(`${id}`))
      .map((question) => ({ question, theirs: savedAnswers.get(question.id) })),
    keep: autosave.keep,
  };
}

export type AnswerSheet = ReturnType<typeof useAnswers>;
