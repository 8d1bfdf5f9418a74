// Who did what, for a company's owners and for the admins. Every service's entries end up here.
import { Readable } from 'node:stream';
import { utcDate, type PageQuery } from '@attestry/contracts';
import type { AuditFilters } from '@attestry/contracts/vendors';
import {
  attachmentHeaders,
  hours,
  mapPage,
  paginate,
  type FileReply,
  type Limit,
} from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { csvHeader, csvRow, presentEntry } from './presenter';
import { searchAuditLog, type AuditRow } from './store';

const batchSize = 500;
const exportsPerAccount: Limit = { name: 'audit-exports', max: 30, window: hours(1) };

export function auditLogRoutes({ route, db, clock, limits }: Vendors) {
  const list = async (vendorId: string | null, query: AuditFilters & PageQuery) =>
    mapPage(await paginate<AuditRow>(searchAuditLog(db, vendorId, query), query), presentEntry);

  /** In batches, so that a log of any length is exported whole without being held in memory. */
  async function* csvOf(vendorId: string | null, filters: AuditFilters) {
    yield csvHeader;
    let last: AuditRow | undefined;
    do {
      const query = searchAuditLog(db, vendorId, filters).limit(batchSize);
      if (last) query.whereRaw('(at, id) < (?, ?)', [last.at, last.id]);
      const rows: AuditRow[] = await query;
      yield rows.map(csvRow).join('');
      last = rows[batchSize - 1];
    } while (last);
  }

  async function exportFor(accountId: string, vendorId: string | null, filters: AuditFilters) {
    await limits.consume(exportsPerAccount, accountId);
    return {
      body: Readable.from(csvOf(vendorId, filters)),
      contentType: 'text/csv; charset=utf-8',
      headers: attachmentHeaders(`audit-log-${utcDate(clock.now())}.csv`),
    } satisfies FileReply;
  }

  route('GET /api/audit-log', ({ caller, query }) => list(caller.company.id, query));
  route('GET /api/admin/audit-log', ({ query }) => list(null, query));

  route('GET /api/audit-log/export', ({ caller, query }) =>
    exportFor(caller.account.id, caller.company.id, query),
  );
  route('GET /api/admin/audit-log/export', ({ caller, query }) =>
    exportFor(caller.account.id, null, query),
  );
}
