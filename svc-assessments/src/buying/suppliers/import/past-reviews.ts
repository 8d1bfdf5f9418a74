import { isStillToCome, utcDate } from '@attestry/contracts';
import { decisionOutcomes } from '@attestry/contracts/assessments';
import type { Db, Member, Trx } from '@attestry/service-kit';
import { insertRecorded, instantOf } from '../../../assessment/recording/record';
import { conclusion } from '../../../questionnaires/definitions/catalog';
import { reschedule } from '../schedule';
import type { Supplier } from '../store';
import type { Entry } from './rows';

export interface PastReview extends Entry {
  supplier: Supplier;
}

/** Those with a date on which their supplier has no result yet, so a file can be imported again. */
export async function unrecorded(db: Db, rows: PastReview[], now: Date) {
  const dated = rows.filter(({ values }) => values.lastReviewDate);
  if (dated.length === 0) return { due: [], early: [] };
  const results = await db('assessments')
    .join('revisions', 'assessmentId', 'id')
    .whereRaw('supplier_id = any(?)', [dated.map(({ supplier }) => supplier.id)])
    .whereNotNull('submittedAt')
    .where({ findingsOnly: false })
    .select<{ supplierId: string; submittedAt: Date }[]>('supplierId', 'submittedAt');

  const known = new Set(results.map((one) => `${one.supplierId} ${utcDate(one.submittedAt)}`));
  const early = dated.filter(({ values }) => isStillToCome(values.lastReviewDate ?? '', now));
  const due = dated.filter((review) => {
    if (early.includes(review)) return false;
    const key = `${review.supplier.id} ${utcDate(instantOf(review.values.lastReviewDate, now))}`;
    return !known.has(key) && known.add(key);
  });
  return { due, early };
}

export async function recordPast(
  trx: Trx,
  reviews: PastReview[],
  origin: { caller: Member; fileName: string; now: Date },
) {
  if (reviews.length === 0) return;
  for (const { supplier, values } of reviews) {
    const outcome = decisionOutcomes.find((one) => one === values.lastDecision);
    await insertRecorded(trx, supplier, {
      ...origin,
      source: 'past',
      questionnaire: conclusion,
      reviewedAt: instantOf(values.lastReviewDate, origin.now),
      score: values.lastScore ? Number(values.lastScore) : null,
      decision: outcome && { outcome, reason: '', conditions: null },
    });
  }
  const supplierIds = reviews.map(({ supplier }) => supplier.id);
  await reschedule(trx, origin.caller.company.id, supplierIds);
}
