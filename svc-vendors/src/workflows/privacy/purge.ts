import { hours, later, minutes, newId, purgeCompany, type Trx } from '@attestry/service-kit';
import { accounts } from '../../base/accounts/store';
import { appendEntry } from '../../base/audit/audit-log';
import { auditLog } from '../../base/audit/store';
import { memberships, membersOf } from '../../base/companies/memberships';
import { companyInEvent, vendors, type Vendor } from '../../base/companies/store';
import { editRequests } from '../../moderation/edit-requests/store';
import { feedback } from '../../moderation/feedback/store';
import type { Vendors } from '../../service';

/** Longer than any call or event handler that began before the purge can last. */
const untilSweep = hours(1);

/** Deletes those that are no admin's and belong to no company now, and returns them. */
async function deleteLoneAccounts(trx: Trx, ids: string[]) {
  // Locked first, so that the next statement sees a company that one of them is just joining.
  await accounts(trx).whereIn('id', ids).orderBy('id').forUpdate().select('id');
  return accounts(trx)
    .whereIn('id', ids)
    .where({ isAdmin: false })
    .whereNotIn('id', memberships(trx).whereIn('accountId', ids).select('accountId'))
    .delete()
    .returning(['id', 'email']);
}

/** Returns the ids of the requests and the feedback that named one of these addresses. */
async function forgetAddresses(trx: Trx, emails: string[]) {
  for (const table of ['verificationCodes', 'proofs', 'subscriptions', 'signups']) {
    await trx(table).whereIn('email', emails).delete();
  }
  const named = [
    ...(await editRequests(trx).whereIn('requesterEmail', emails).delete().returning('id')),
    ...(await feedback(trx).whereIn('email', emails).update({ email: null }).returning('id')),
  ];
  return named.map(({ id }) => id);
}

/** The purge takes every entry about the company, and an admin must not erase their own trail so. */
async function logAdminsDeletion(
  trx: Trx,
  { deletionByAdmin: admin, companyName }: Vendor,
  now: Date,
) {
  if (!admin) return;
  await appendEntry(trx, newId(), {
    accountId: admin.id,
    accountEmail: admin.email,
    byAdmin: true,
    action: 'POST /api/admin/vendors/:vendorId/deletion',
    description: 'Have a company purged',
    target: companyName,
    subject: { reason: admin.reason },
    at: now.toISOString(),
  });
}

export function purgeJobs({ db, tables, clock, emit, every }: Vendors) {
  async function purge(trx: Trx, vendorId: string, now: Date) {
    // An owner may have undone it since it was selected.
    const vendor = await vendors(trx)
      .where({ id: vendorId })
      .where('purgeAt', '<=', now)
      .forUpdate()
      .first();
    if (!vendor) return;

    const members = await membersOf(trx, [vendorId]);
    const requestIds = await editRequests(trx).where({ vendorId }).pluck('id');
    await purgeCompany(trx, tables, { vendorId, accounts: [], now });

    const deleted = await deleteLoneAccounts(
      trx,
      members.map(({ id }) => id),
    );
    const emails = deleted.map(({ email }) => email);
    const traces = [
      vendor.uniqueId,
      ...requestIds,
      ...emails,
      ...deleted.map(({ id }) => id),
      ...(await forgetAddresses(trx, emails)),
    ];
    await trx('purges').insert({ vendorId, sweepAt: later(now, untilSweep), traces });
    await auditLog(trx)
      .whereNull('vendorId')
      .whereRaw('array[account_id, target, target_id] && ?', [traces])
      .delete();
    await trx('purges').where({ vendorId }).update({ traces: [] });
    await logAdminsDeletion(trx, vendor, now);

    await emit(trx, 'company.purged', {
      purgedId: vendorId,
      companyName: vendor.companyName,
      members: members.map(({ id, email }) => ({
        accountId: id,
        email,
        accountDeleted: emails.includes(email),
      })),
    });
  }

  async function warn(trx: Trx, now: Date) {
    const near = await vendors(trx)
      .where('purgeAt', '>', now)
      .where('warnOfPurgeAt', '<=', now)
      .update({ warnOfPurgeAt: null })
      .returning('*');
    for (const vendor of near) {
      const purgeAt = (vendor.purgeAt ?? now).toISOString();
      await emit(trx, 'company.deletion-near', {
        ...companyInEvent(vendor),
        purgeAt,
        byAdmin: !!vendor.deletionByAdmin,
      });
    }
  }

  async function sweep(trx: Trx, now: Date) {
    const due = await trx('purges')
      .where('sweepAt', '<=', now)
      .delete()
      .returning<{ vendorId: string }[]>('vendorId');
    for (const { vendorId } of due) {
      await purgeCompany(trx, tables, { vendorId, accounts: [], now });
      await emit(trx, 'company.purged', { purgedId: vendorId, companyName: '', members: [] });
    }
  }

  every('purge-companies', minutes(10), async () => {
    const now = clock.now();
    await db.transaction((trx) => warn(trx, now));
    await db.transaction((trx) => sweep(trx, now));
    for (const id of await vendors(db).where('purgeAt', '<=', now).pluck('id')) {
      await db.transaction((trx) => purge(trx, id, now));
    }
  });
}
