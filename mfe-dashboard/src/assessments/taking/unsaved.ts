import type { Answer } from '@attestry/contracts/assessments';
import type { DraftAnswer, ListedDocument } from '@attestry/widgets';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** The parts of one answer that were changed here. The others may belong to another tab. */
export interface Change {
  value?: DraftAnswer['value'];
  /** Any answer but a choice or a file. It replaces an `N/A`. '' removes the answer. */
  text?: string;
  /** '' removes it. */
  comment?: string;
  evidence?: ListedDocument[];
}

/** By question id. */
export type Changes = Record<string, Change>;

/** What the server has not confirmed, by person and assessment. It outlasts a reload. */
export const useUnsavedStore = create(
  persist<Record<string, Changes | undefined>>(() => ({}), {
    name: 'attestry.unsavedAnswers',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** The save that was sent last, until its outcome is known. It outlasts a reload too. */
export const useInDoubtStore = create(
  persist<Record<string, Changes | undefined>>(() => ({}), {
    name: 'attestry.answersInDoubt',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** The assessment whose questions are on screen, and which so saves its own changes. */
export const useAnsweringStore = create<{ assessmentId?: string }>(() => ({}));

/** What is left once `sent` is saved: whatever has been changed again since. */
export function withoutSaved(changes: Changes, sent: Changes): Changes {
  const left = Object.entries(changes).map(([questionId, change]) => {
    const parts = Object.entries(change).filter(
      ([part, value]) => sent[questionId]?.[part as keyof Change] !== value,
    );
    return [questionId, Object.fromEntries(parts)] as const;
  });
  return Object.fromEntries(left.filter(([, change]) => Object.keys(change).length > 0));
}

export const valueAfter = (change: Change | undefined, saved: Answer | undefined) =>
  change?.value ?? (change?.text === undefined ? saved?.value : undefined) ?? undefined;

/** The server refuses an `N/A` without a reason, so such a change waits here for one. */
export const lacksReason = (change: Change, saved: Answer | undefined) =>
  valueAfter(change, saved) === 'N/A' && !(change.comment ?? saved?.comment)?.trim();
