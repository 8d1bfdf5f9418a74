import type { EventPayload } from '@attestry/contracts/events';
import { inBatches, rowsOf } from '@attestry/service-kit';
import type { Documents } from '../service';

const countsSql = `
  select vendor_id, month,
    json_agg(json_build_object('documentId', document_id, 'count', count)) as counts
  from download_counts join documents on documents.id = document_id
  where vendor_id = any(:vendorIds)
  group by vendor_id, month`;

export function republishDownloadCounts({ db, emit, onRepublish }: Documents) {
  onRepublish(async () => {
    const owners = db('documents').distinct('vendorId');
    for await (const batch of inBatches<{ vendorId: string }>(owners, 'vendorId')) {
      const vendorIds = batch.map(({ vendorId }) => vendorId);
      const months = await rowsOf<EventPayload<'document.downloads-counted'>>(db, countsSql, {
        vendorIds,
      });
      for (const month of months) await emit(db, 'document.downloads-counted', month);
    }
  });
}
