// How long a document counts as evidence. Three services apply this, and must agree to the day.
import { addDays, addMonths, hasEnded, utcDate } from '../calendar';

const evidenceMonths = { withoutExpiry: 12, atMost: 36 };

export interface DocumentDates {
  issueDate: string | null;
  expiryDate: string | null;
  uploadedAt: Date;
}

const earlier = (one: string, other: string) => (one < other ? one : other);

/** Its issue date, or else its upload's. No document was issued after it was uploaded. */
export function dateOf({ issueDate, uploadedAt }: DocumentDates): string {
  const uploaded = utcDate(uploadedAt);
  // It may already have been tomorrow where the uploader was.
  return issueDate ? earlier(issueDate, addDays(uploaded, 1)) : uploaded;
}

/** The last date on which it is current. */
export const currentUntil = (document: DocumentDates): string =>
  document.expiryDate
    ? earlier(document.expiryDate, addMonths(dateOf(document), evidenceMonths.atMost))
    : addMonths(dateOf(document), evidenceMonths.withoutExpiry);

export function currencyOf(document: DocumentDates, now: Date) {
  const until = currentUntil(document);
  return {
    expired: document.expiryDate !== null && hasEnded(document.expiryDate, now),
    current: !hasEnded(until, now),
    currentUntil: until,
  };
}

/**
 * An evidence-backed score for all time to come, earliest first: each holds through its date, and
 * after the last the score is 0. So it falls on the day, with no job and no event to wait for.
 */
export type EvidenceSteps = { until: string; score: number }[];

export const stepAt = (steps: EvidenceSteps, now: Date) =>
  steps.find(({ until }) => !hasEnded(until, now));

/** Null where the claimed score is. */
export const evidenceScoreAt = (claimed: number | null, steps: EvidenceSteps, now: Date) =>
  claimed === null ? null : (stepAt(steps, now)?.score ?? 0);
