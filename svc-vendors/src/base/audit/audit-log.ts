import { visitorId, type Endpoint } from '@attestry/contracts';
import { endpointsByService } from '@attestry/contracts/api';
import type { EventPayload } from '@attestry/contracts/events';
import type { AuditKind } from '@attestry/contracts/vendors';
import { isAnyPurged, type Trx } from '@attestry/service-kit';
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

/** Writes one row to each log that the entry belongs in. */
export async function appendEntry(trx: Trx, id: string, entry: Entry) {
  const { vendorIds = [], otherVendorIds = [], byAdmin, subject, ...fields } = entry;
  const named = [...new Set([...vendorIds, ...otherVendorIds])];
  const aboutVendorId = subject.vendorId ?? named[0];
  // An entry that arrives after its company's purge must not bring any of it back.
  const companies = await vendors(trx)
    .whereIn('id', aboutVendorId ? [...named, aboutVendorId] : [])
    .forKeyShare()
    .select('id', 'companyName');
  const about = companies.find((company) => company.id === aboutVendorId);

  const row = {
    ...fields,
    accountEmail: entry.accountEmail || 'A visitor',
    kind: kindOf(entry.action),
    subject: JSON.stringify(subject),
  };
  const rows: object[] = companies
    .filter((company) => named.includes(company.id))
    .map(({ id: vendorId }, index) => ({
      ...row,
      ...(!vendorIds.includes(vendorId) && asOutsider(entry)),
      id: `${id}-${index}`,
      vendorId,
    }));

  // What a company does is its own affair: admins see what admins do, and what has no company.
  const isAboutPurged = !about && !!aboutVendorId && (await isAnyPurged(trx, [aboutVendorId]));
  if ((byAdmin || named.length === 0) && !isAboutPurged) {
    const target = entry.target ?? (about?.id === entry.targetId ? about?.companyName : undefined);
    rows.push({ ...row, id, target, aboutVendorId: about?.id });
  }
  if (rows.length > 0) await trx('auditLog').insert(rows);
}

export function keepAuditLog({ on }: Vendors) {
  on('audit.recorded', (entry, { eventId, commit }) =>
    commit((trx) => appendEntry(trx, eventId, entry)),
  );
}
