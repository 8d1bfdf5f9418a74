import { visitorId, type Endpoint } from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import type { EventPayload } from '@attestry/contracts/events';
import type { AuditKind } from '@attestry/contracts/vendors';
import { isAnyPurged, type Received, type Trx } from '@attestry/service-kit';
import type { Vendors } from '../../service';
import { mailDomainOf } from '../accounts/store';
import { vendors } from '../companies/store';

type Entry = EventPayload<'audit.recorded'>;

const endpoints = new Map(
  Object.values(endpointsByService).flatMap((declared) => Object.entries<Endpoint>(declared)),
);

const aboutAccess =
  /^(sign-in|attestry )|\/api\/(auth|team|(admin\/)?sign-on|admin\/(accounts\/|.+\/deletion)|company\/deletion|tokens|update-|vendors\/verify-edit-code)|edit-requests\/.+/;

function kindOf(action: string): AuditKind {
  if (aboutAccess.test(action)) return 'security';
  if (endpoints.get(action)?.output === 'file') return 'download';
  return action.startsWith('GET') ? 'read' : 'change';
}

/** A company learns what was done to it from outside, but not by which person or from where. */
function asOutsider({ accountId, accountEmail, byAdmin }: Entry) {
  const somebody =
    accountId === visitorId ? 'A visitor' : `Someone at ${mailDomainOf(accountEmail)}`;
  return {
    accountId: visitorId,
    accountEmail: byAdmin ? 'An Attestry admin' : somebody,
    tokenName: null,
    ip: null,
  };
}

const namedIn = ({ vendorIds = [], otherVendorIds = [] }: Entry) => [
  ...new Set([...vendorIds, ...otherVendorIds]),
];

/** One row for each log that the entry belongs in. `names` has the companies that still exist. */
async function rowsFor(trx: Trx, id: string, entry: Entry, names: Map<string, string>) {
  const { vendorIds = [], otherVendorIds, byAdmin, subject, ...fields } = entry;
  const named = namedIn(entry);
  const row = {
    ...fields,
    accountEmail: entry.accountEmail || 'A visitor',
    kind: kindOf(entry.action),
    subject: JSON.stringify(subject),
  };
  const rows: object[] = named
    .filter((vendorId) => names.has(vendorId))
    .map((vendorId, index) => ({
      ...row,
      ...(!vendorIds.includes(vendorId) && asOutsider(entry)),
      id: `${id}-${index}`,
      vendorId,
    }));

  // What a company does is its own affair: admins see what admins do, and what has no company.
  if (!byAdmin && named.length > 0) return rows;
  const about = subject.vendorId ?? named[0];
  const aboutVendorId = about && names.has(about) ? about : undefined;
  if (about && !aboutVendorId && (await isAnyPurged(trx, [about]))) return rows;
  const target = entry.target ?? (about && about === entry.targetId ? names.get(about) : undefined);
  return [...rows, { ...row, id, target, aboutVendorId }];
}

async function appendEntries(trx: Trx, received: Received<Entry>[]) {
  const mentioned = received.flatMap(({ payload }) =>
    namedIn(payload).concat(payload.subject.vendorId ?? []),
  );
  // An entry that arrives after its company's purge must not bring any of it back.
  const companies = await vendors(trx)
    .whereIn('id', [...new Set(mentioned)])
    .forKeyShare()
    .select('id', 'companyName');
  const names = new Map(companies.map(({ id, companyName }) => [id, companyName]));

  const rows: object[] = [];
  for (const { eventId, payload } of received) {
    rows.push(...(await rowsFor(trx, eventId, payload, names)));
  }
  if (rows.length > 0) await trx('auditLog').insert(rows);
}

export const appendEntry = (trx: Trx, eventId: string, payload: Entry) =>
  appendEntries(trx, [{ eventId, payload }]);

export function keepAuditLog({ on }: Vendors) {
  on('audit.recorded', (entry, { commitTogether }) => commitTogether(appendEntries));
}
