import { earliestToday } from '@attestry/contracts';
import { minutes } from '@attestry/service-kit';
import type { Assessments } from '../../../service';
import { lockList } from '../store';
import { agreements, saveAgreements } from './store';
import { amended, type AgreementRow } from './terms';

/** Moves an agreement that renews by itself on to its next term, once its notice date has passed. */
export function renewalJob({ db, clock, every }: Assessments) {
  every('agreement-renewals', minutes(15), async () => {
    const now = clock.now();
    const renewed = db('agreements')
      .whereRaw(`renewal_months is not null and decision is distinct from 'end'`)
      .where('noticeDate', '<', earliestToday(now));
    for (const buyerVendorId of await renewed.clone().distinct().pluck<string[]>('buyerVendorId')) {
      await db.transaction(async (trx) => {
        await lockList(trx, buyerVendorId);
        const ids = renewed.clone().where({ buyerVendorId }).select('id');
        const rows = (await agreements(trx).whereIn('id', ids)) as AgreementRow[];
        await saveAgreements(
          trx,
          rows.map((row) => amended(row, {}, now)),
        );
      });
    }
  });
}
