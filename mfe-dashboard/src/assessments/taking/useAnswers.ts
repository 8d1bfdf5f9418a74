import {
  askedDomains,
  inWords,
  kindOf,
  type AssessmentDetail,
  type Questionnaire,
} from '@attestry/contracts/assessments';
import type { DraftAnswer, DraftAnswers, ListedDocument } from '@attestry/widgets';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { lacksReason, useAnsweringStore, valueAfter } from './unsaved';
import { useAutosave } from './useAutosave';

/** The saved answers with this tab's unsaved changes over them. */
export function useAnswers(assessment: AssessmentDetail, questionnaire: Questionnaire) {
  const { autosave, current, unsaved } = useAutosave(assessment, questionnaire);
  useEffect(() => {
    useAnsweringStore.setState({ assessmentId: assessment.id });
    return () => useAnsweringStore.setState({ assessmentId: undefined });
  }, [assessment.id]);

  const { trouble, refused, contested } = useStore(autosave.state);
  // The server trims text and drops what is empty, which must not disturb someone typing.
  const [typed, setTyped] = useState<DraftAnswers>({});

  // The cache, because the prop follows it a moment after a saved change has left `unsaved`.
  const savedAnswers = new Map(current().answers.map((answer) => [answer.questionId, answer]));

  const questions = questionnaire.domains.flatMap((domain) => domain.questions);
  const carriers = new Map(questions.map((question) => [question.id, kindOf(question).carrier]));
  const evidenceFor = (id: number): ListedDocument[] =>
    unsaved[id]?.evidence ?? savedAnswers.get(id)?.evidence ?? [];

  function answerTo(id: number): DraftAnswer {
    const saved = savedAnswers.get(id);
    const value = valueAfter(unsaved[id], saved);
    const asTyped = (part: 'comment' | 'text') => {
      const kept = unsaved[id]?.[part] ?? saved?.[part] ?? '';
      return typed[id]?.[part]?.trim() === kept.trim() ? typed[id][part] : kept || undefined;
    };
    // The server drops free text for an `N/A`. It stays here, in case that was a slip.
    const text = value === 'N/A' ? typed[id]?.text : asTyped('text');
    const hasFile = carriers.get(id) === 'evidence' && evidenceFor(id).length > 0;
    return { value, comment: asTyped('comment'), text, unread: typed[id]?.unread, hasFile };
  }

  const answers: DraftAnswers = Object.fromEntries(questions.map(({ id }) => [id, answerTo(id)]));
  const asked = askedDomains(questionnaire.domains, (id) => inWords(answers[id]));

  function setAnswer(id: number, answer: DraftAnswer) {
    const { value, comment = '', text = '' } = answer;
    const before = answerTo(id);
    const isChanged = value !== before.value || text !== (before.text ?? '');
    const isChosen = value !== undefined && carriers.get(id) === 'value';
    const change = {
      // A value and a text replace each other, so a change to one is a change to both.
      ...(isChanged && (isChosen ? { value } : { value, text: value ? undefined : text })),
      ...(comment !== (before.comment ?? '') && { comment }),
    };
    setTyped((all) => ({ ...all, [id]: answer }));
    if (Object.keys(change).length > 0) autosave.change(id, change);
  }

  const askedIds = new Set(asked.flatMap((domain) => domain.questions.map(({ id }) => id)));
  const waiting = Object.entries(unsaved).filter(([id]) => askedIds.has(+id));
  return {
    answers,
    /** The sections, with only the questions that these answers call for. */
    asked,
    setAnswer,
    evidenceFor,
    setEvidence: (id: number, evidence: ListedDocument[]) => autosave.change(id, { evidence }),
    flush: autosave.flush,
    saveEverything: autosave.saveEverything,
    unsavedCount: waiting.length,
    awaitingReason: waiting.filter(([id, change]) => lacksReason(change, savedAnswers.get(+id)))
      .length,
    trouble,
    refused,
    contested,
    savedAnswers,
    keep: autosave.keep,
  };
}

export type AnswerSheet = ReturnType<typeof useAnswers>;
