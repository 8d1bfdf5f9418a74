import { minutes } from '@attestry/service-kit';
import { lookUpCompanies } from '../companies';
import { noticeOf } from '../exchange/notice';
import { isOpen, isOverdue, openStatuses } from '../exchange/policy';
import type { Step } from '../exchange/steps';
import { lockAssessment, updateAssessment, type AssessmentRow } from '../exchange/store';
import { linkedNotice } from '../invitations/mail';
import type { Assessments } from '../service';
import { deadlinesFor } from './schedule';

const batchSize = 100;

/** `handle` must close the assessment or move its deadline on, or it is met again. */
async function forEachDue(
  { db, call, clock }: Assessments,
  deadline: 'expiresAt' | 'remindAt',
  handle: (step: Step) => Promise<void>,
) {
  const now = clock.now();
  for (;;) {
    const due = await db<AssessmentRow>('assessments')
      .whereIn('status', openStatuses)
      .where(deadline, '<=', now)
      .orderBy(deadline)
      .limit(batchSize)
      .select('id', 'requestorVendorId');
    if (due.length === 0) return;

    const requestors = due.map(({ requestorVendorId }) => requestorVendorId);
    const companies = await lookUpCompanies(call, requestors);
    for (const { id } of due) {
      await db.transaction(async (trx) => {
        // It may have been completed or extended since it was selected.
        const assessment = await lockAssessment(trx, id);
        const time = assessment?.[deadline];
        if (time && time <= now && isOpen(assessment)) {
          await handle({ trx, assessment, companies, now });
        }
      });
    }
  }
}

export function deadlineJobs(service: Assessments) {
  const { emit, every } = service;

  async function expire({ trx, assessment, companies }: Step) {
    await updateAssessment(trx, assessment, { status: 'expired', remindAt: null });
    await emit(trx, 'assessment.expired', noticeOf(assessment, companies));
  }

  async function remind(step: Step) {
    const { trx, assessment, now } = step;
    const { dueDate, invitedAt } = assessment;
    // From now, so that reminders missed in an outage become one.
    const remindAt = invitedAt && deadlinesFor({ dueDate, invitedAt }, now).remindAt;
    await updateAssessment(trx, assessment, { remindAt });

    const { notice, options } = await linkedNotice(step);
    const overdue = isOverdue(assessment, now);
    await emit(trx, 'assessment.reminder-due', { ...notice, overdue }, options);
  }

  // Expiry goes first, so that nobody is reminded of what they can no longer answer.
  every('deadlines', minutes(1), async () => {
    await forEachDue(service, 'expiresAt', expire);
    await forEachDue(service, 'remindAt', remind);
  });
}
