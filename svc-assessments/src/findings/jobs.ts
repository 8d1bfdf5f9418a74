import { hasEnded } from '@attestry/contracts';
import { minutes } from '@attestry/service-kit';
import { lookUpCompanies } from '../companies';
import type { Step } from '../exchange/steps';
import { lockAssessment } from '../exchange/store';
import { insertMessage } from '../review/store';
import type { Assessments } from '../service';
import { findingNotice } from './presenter';
import { nextCheck } from './schedule';
import { findFinding, updateFinding, type FindingRow } from './store';

const batchSize = 100;

interface Due {
  id: string;
  assessmentId: string;
  requestorVendorId: string;
}

export function findingJobs({ db, call, clock, emit, every }: Assessments) {
  async function check(step: Step, finding: FindingRow) {
    const { trx, now } = step;
    const { id: findingId, assessmentId, acceptedUntil, dueDate } = finding;
    const notice = findingNotice(step, finding);

    if (acceptedUntil && hasEnded(acceptedUntil, now)) {
      await updateFinding(trx, finding, { status: 'open', acceptedUntil: null }, now);
      const entry = { assessmentId, findingId, acceptedUntil, createdAt: now };
      await insertMessage(trx, { ...entry, kind: 'lapsed', side: 'requestor' });
      return emit(trx, 'finding.acceptance-ended', { ...notice, acceptedUntil });
    }

    await trx('findings')
      .where({ id: findingId })
      .update({ checkAt: nextCheck(finding, now) });
    if (acceptedUntil) return emit(trx, 'finding.acceptance-ending', { ...notice, acceptedUntil });
    if (hasEnded(dueDate, now)) return emit(trx, 'finding.overdue', notice);
    if (finding.status === 'open') return emit(trx, 'finding.due-soon', notice);
  }

  every('findings', minutes(1), async () => {
    const now = clock.now();
    for (;;) {
      const due = await db('findings')
        .join('assessments', 'assessments.id', 'assessmentId')
        .where('checkAt', '<=', now)
        .orderBy('checkAt')
        .limit(batchSize)
        .select<Due[]>('findings.id', 'assessmentId', 'requestorVendorId');
      if (due.length === 0) return;

      const requestors = due.map(({ requestorVendorId }) => requestorVendorId);
      const companies = await lookUpCompanies(call, requestors);
      for (const { id, assessmentId } of due) {
        await db.transaction(async (trx) => {
          // It may have been resolved or renewed since it was selected.
          const assessment = await lockAssessment(trx, assessmentId);
          const finding = await findFinding(trx, id);
          if (assessment && finding?.checkAt && finding.checkAt <= now) {
            await check({ trx, assessment, companies, now }, finding);
          }
        });
      }
    }
  });
}
