import { read, type Reading } from './reading';
import { areContrasted } from './sense';
import type { TextIndex } from './text-index';

const contrastedWeight = 0.8;
const nearlyVerbatim = 0.9;
const leastConfidence = 0.9;
/** Two long questions score well on any subject that they share, so no score makes up for less. */
const leastAgreement = 0.45;
/** A question that says more things than this scores well on its formulas alone: "policies are reviewed". */
const mostNotionsWhenShort = 6;
const leastOverlapWhenLong = 0.55;

/** BM25 asks only what two texts share. This also asks what each says that the other does not. */
export function compare(index: TextIndex, question: Reading, wording: Reading, bm25: number) {
  const asked = index.coverage(question.notions, wording);
  const known = index.coverage(wording.notions, question);
  const isContrasted = areContrasted(question.stems, wording.stems);
  const balance = (0.2 + asked) ** 0.3 * (0.2 + known) ** 0.5;
  return {
    wording,
    isContrasted,
    overlap: Math.sqrt(asked * known),
    score: bm25 * balance * (isContrasted ? contrastedWeight : 1),
  };
}

export type Comparison = ReturnType<typeof compare>;

/** A text's terms of the field or, if it has none, all that it says. */
function gistOf({ notions }: Reading) {
  const ofField = notions.filter(({ subjects }) => subjects.length > 0);
  return ofField.length > 0 ? ofField : notions;
}

/** "For customers not using SSO," says when a question applies, and not what it asks. */
const withoutCondition = (text: string) => text.replace(/^\s*(?:for|if)\s[^,?]{1,80},/i, '');

/** The best is likely if it scores well, stands clear of the next, and each has the other's terms of the field. */
export function isLikely(index: TextIndex, question: Reading, best: Comparison, next?: Comparison) {
  if (best.isContrasted) return false;
  if (best.overlap >= nearlyVerbatim) return true;

  const withoutAsides = read(best.wording.text.replace(/\([^()]*\)/g, ' '));
  const asked = read(withoutCondition(question.text));
  if (asked.notions.length > mostNotionsWhenShort && best.overlap < leastOverlapWhenLong) {
    return false;
  }

  const agreement =
    index.coverage(gistOf(asked), best.wording) * index.coverage(gistOf(withoutAsides), asked);
  if (agreement < leastAgreement) return false;

  const lead = 1 - (next?.score ?? 0) / best.score;
  // Scores grow with the library, and in a small one a lead says little.
  const unit = Math.max(index.rarityAt(1), 3);
  return (best.score / unit) * agreement * (0.5 + lead) >= leastConfidence;
}
