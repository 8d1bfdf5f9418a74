// Keeps a whole register under review: sending to many at once, each tier's schedule, and today's
// work.
import { invalidField, rowsOf, type Member, type ReportProgress } from '@attestry/service-kit';
import { requireNotPast } from '../../assessment/lifecycle/deadlines';
import { countsTowardsGrade } from '../../questionnaires/definitions/store';
import { questionnaireToSend } from '../../questionnaires/definitions/versions';
import type { Assessments } from '../../service';
import { reschedule, scheduleOf } from '../suppliers/schedule';
import { datesAt, isCurrent, reviewIsUntried } from '../suppliers/sql';
import { lockList, suppliersById } from '../suppliers/store';
import { reassessmentJobs } from './jobs';
import { ownerReminderJobs } from './owner-reminders';
import { sendToMany, skipMessages } from './sending';
import { listTasks } from './today';

interface SendingForm {
  supplierIds: string[];
  questionnaireId?: string | null;
  dueDate?: string | null;
  notes?: string | null;
}

const countsSql = `
  select tier, count(*) as suppliers, count(*) filter (where ${reviewIsUntried}) as due
  from suppliers
  where buyer_vendor_id = :buyerVendorId and ${isCurrent}
  group by tier`;

export function programmeRoutes(service: Assessments) {
  const { db, clock, route } = service;
  reassessmentJobs(service);
  ownerReminderJobs(service);

  async function viewSchedule(buyerVendorId: string) {
    const counts = await rowsOf<{ tier: string; suppliers: number; due: number }>(db, countsSql, {
      buyerVendorId,
      ...datesAt(clock.now()),
    });
    return (await scheduleOf(db, buyerVendorId)).map((schedule) => {
      const { suppliers = 0, due = 0 } = counts.find(({ tier }) => tier === schedule.tier) ?? {};
      return { ...schedule, suppliers, due };
    });
  }

  async function send(
    caller: Member,
    form: SendingForm,
    dryRun: boolean,
    progress?: ReportProgress,
  ) {
    const { supplierIds, questionnaireId, dueDate = null, notes = null } = form;
    const buyerVendorId = caller.company.id;
    if (dueDate) requireNotPast(dueDate, clock.now());
    const questionnaire = await questionnaireToSend(db, buyerVendorId, questionnaireId);
    const suppliers = await suppliersById(db, buyerVendorId, supplierIds);

    const sending = { buyerVendorId, sender: caller.account, questionnaire, dueDate, notes };
    const outcome = await sendToMany(service, suppliers, { ...sending, dryRun, progress });
    for (const supplierId of new Set(supplierIds)) {
      if (suppliers.some(({ id }) => id === supplierId)) continue;
      outcome.skipped.push({ supplierId, name: '', reason: 'gone', message: skipMessages.gone });
    }
    return outcome;
  }

  route('POST /api/suppliers/send', ({ body, caller, progress }) =>
    send(caller, body, false, progress),
  );

  route('POST /api/suppliers/send/preview', ({ body, caller }) => send(caller, body, true));

  route('GET /api/suppliers/schedule', ({ caller }) => viewSchedule(caller.company.id));

  route('PUT /api/suppliers/schedule', async ({ body, caller }) => {
    const buyerVendorId = caller.company.id;
    await db.transaction(async (trx) => {
      await lockList(trx, buyerVendorId);
      for (const { questionnaireId } of body.tiers) {
        await questionnaireToSend(trx, buyerVendorId, questionnaireId);
        if (!(await countsTowardsGrade(trx, questionnaireId))) {
          throw invalidField(
            'questionnaireId',
            'A review needs a questionnaire that counts towards the grade',
          );
        }
      }
      await trx('schedules')
        .insert(body.tiers.map((one) => ({ ...one, buyerVendorId, updatedBy: caller.account.id })))
        .onConflict(['buyerVendorId', 'tier'])
        .merge();
      await reschedule(trx, buyerVendorId);
    });
    return viewSchedule(buyerVendorId);
  });

  route('GET /api/suppliers/today', ({ caller, query }) => listTasks(service, caller, query));
}
