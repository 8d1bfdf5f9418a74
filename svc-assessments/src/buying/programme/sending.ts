import type { Questionnaire, SendingOutcome, SkipReason } from '@attestry/contracts/assessments';
import { HttpError, notFound, type Db, type ReportProgress } from '@attestry/service-kit';
import { sendInvitation } from '../../assessment/invitations/send';
import { isUnderWaySql } from '../../assessment/lifecycle/sql';
import {
  assessments,
  findAssessment,
  insertAssessment,
  type Assessment,
} from '../../assessment/lifecycle/store';
import { lookUpCompanies } from '../../base/companies';
import type { Assessments } from '../../service';
import { profilesOf } from '../suppliers/profiles';
import { findSupplier, lockList, type Supplier } from '../suppliers/store';
import { addressOf, obstacleToMailing } from './addressing';

export interface Sending {
  buyerVendorId: string;
  sender: { id: string; email?: string };
  questionnaire: Questionnaire;
  dueDate: string | null;
  notes: string | null;
  dryRun?: boolean;
  progress?: ReportProgress;
}

export const skipMessages: Record<Exclude<SkipReason, 'limit'>, string> = {
  already_open: 'It already has this questionnaire open.',
  saved_unsent: 'This questionnaire is saved for it and not sent yet. Send that one from Today.',
  no_contact: 'It has no contact email and no public profile.',
  own_address: 'Its contact email is your own.',
  gone: 'It is not in your portfolio.',
  offboarded: 'It is offboarded.',
};

/** By supplier id, why it needs no second copy of this questionnaire. */
async function alreadyAsked(db: Db, supplierIds: string[], { id }: Questionnaire) {
  const asked = (await assessments(db)
    .whereRaw('supplier_id = any(?)', [supplierIds])
    .whereRaw(isUnderWaySql())
    .where({ questionnaireId: id })
    .orderBy('invitedAt', 'asc', 'first')) as Assessment[];
  return new Map(
    asked.map((one) => [one.supplierId, one.invitedAt ? 'already_open' : 'saved_unsent'] as const),
  );
}

/** Each supplier has a transaction of its own, so one refusal costs the others nothing. */
export async function sendToMany(service: Assessments, suppliers: Supplier[], sending: Sending) {
  const { db, call, clock, inSteps } = service;
  const { buyerVendorId, sender, questionnaire, dueDate, notes } = sending;
  const companies = await lookUpCompanies(call, [buyerVendorId]);
  const profiles = await profilesOf(call, suppliers);
  const asked = await alreadyAsked(
    db,
    suppliers.map(({ id }) => id),
    questionnaire,
  );

  const obstacleTo = (supplier: Supplier) =>
    supplier.lifecycle === 'offboarded'
      ? 'offboarded'
      : (asked.get(supplier.id) ??
        obstacleToMailing(supplier, profiles.get(supplier.id), sender.email));

  const sendTo = (supplier: Supplier) =>
    db.transaction(async (trx) => {
      // Asked again under the lock, so that a double click sends once.
      const { id: supplierId } = supplier;
      await lockList(trx, buyerVendorId);
      if (!(await findSupplier(trx, buyerVendorId, { id: supplierId }))) return 'gone';
      const reason = (await alreadyAsked(trx, [supplierId], questionnaire)).get(supplierId);
      if (reason) return reason;

      const now = clock.now();
      const row = {
        ...addressOf(supplier, profiles.get(supplierId)),
        supplierId,
        requestorVendorId: buyerVendorId,
        notes,
        dueDate,
        createdBy: sender.id,
        createdAt: now,
      };
      const assessment = await findAssessment(trx, await insertAssessment(trx, row, questionnaire));
      if (!assessment) throw notFound('Assessment');
      await sendInvitation(service, { trx, assessment, companies, now });
      return { assessmentId: assessment.id };
    });

  const outcome: SendingOutcome = { sent: [], skipped: [] };
  let limitReached: string | undefined;

  async function take(supplier: Supplier) {
    const about = { supplierId: supplier.id, name: supplier.name };
    try {
      const result =
        obstacleTo(supplier) ??
        (sending.dryRun || limitReached ? { assessmentId: null } : await sendTo(supplier));
      if (typeof result === 'string') {
        outcome.skipped.push({ ...about, reason: result, message: skipMessages[result] });
      } else if (limitReached) {
        outcome.skipped.push({ ...about, reason: 'limit', message: limitReached });
      } else {
        outcome.sent.push({ ...about, ...result });
      }
    } catch (error) {
      if (!(error instanceof HttpError && [403, 429].includes(error.status))) throw error;
      limitReached = error.message;
      outcome.skipped.push({ ...about, reason: 'limit', message: limitReached });
    }
  }

  await inSteps(suppliers, (one) => Promise.all(one.map(take)), {
    size: 1,
    progress: sending.progress,
  });
  return outcome;
}
