import type { AssessmentDetail, SeenAnswer } from '@attestry/contracts/assessments';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Change, Changes } from './unsaved';

type Seen = Record<string, SeenAnswer>;

const useSeenStore = create(
  persist<Record<string, Seen | undefined>>(() => ({}), {
    name: 'attestry.seenAnswers',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const only = (answer: SeenAnswer, parts: string[]): SeenAnswer =>
  Object.fromEntries(Object.entries(answer).filter(([part]) => parts.includes(part)));

/** A value and a text replace each other, so a change to one is made over both. */
const partsOf = (change: Change) =>
  Object.keys(change).flatMap((part) =>
    part === 'value' || part === 'text' ? ['value', 'text'] : part,
  );

function savedIn({ answers }: AssessmentDetail, id: string): SeenAnswer {
  const saved = answers.find(({ questionId }) => String(questionId) === id);
  return {
    value: saved?.value ?? null,
    text: saved?.text ?? null,
    comment: saved?.comment ?? null,
    evidence: saved?.evidence.map((document) => document.id) ?? [],
  };
}

/** What each unsaved change was made over, so that the server can tell if another save came first. */
export function trackSeen(storageKey: string) {
  const all = () => useSeenStore.getState()[storageKey] ?? {};

  return {
    note(assessment: AssessmentDetail, id: string, change: Change, waiting: Change = {}) {
      const parts = partsOf(change).filter((part) => !partsOf(waiting).includes(part));
      const seen = { ...all()[id], ...only(savedIn(assessment, id), parts) };
      useSeenStore.setState({ [storageKey]: { ...all(), [id]: seen } });
    },
    under: (changes: Changes): Seen =>
      Object.fromEntries(
        Object.entries(changes).map(([id, change]) => [
          id,
          only(all()[id] ?? {}, Object.keys(change)),
        ]),
      ),
  };
}
