import type { LibraryAnswer, PublishedAnswer } from '@attestry/contracts/assessments';

/** What the owner has chosen of a library answer, as they read it. */
export interface Choice {
  answer: LibraryAnswer;
  question: string;
  withText: boolean;
  withComment: boolean;
}

/** What was written for one customer starts unticked, unless those very words are published already. */
export function firstChoice(answer: LibraryAnswer, published?: PublishedAnswer): Choice {
  return {
    answer,
    question: published?.question ?? answer.question,
    withText: !answer.textFor || published?.text === answer.text,
    withComment:
      published?.comment === answer.comment || (!answer.commentFor && published?.comment !== null),
  };
}

export const wordsOf = ({ answer, question, withComment }: Choice) => ({
  id: answer.id,
  question,
  value: answer.value,
  text: answer.text,
  comment: withComment ? answer.comment : null,
});
