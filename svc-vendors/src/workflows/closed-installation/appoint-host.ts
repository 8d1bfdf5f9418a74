import { hashSecret, lockNamed, newId, StartError, type Trx } from '@attestry/service-kit';
import { findAccount, insertAccount } from '../../base/accounts/store';
import { appendEntry } from '../../base/audit/audit-log';
import { findHost } from '../../base/companies/host';
import { companiesOf, memberships } from '../../base/companies/memberships';
import { insertVendor, lockVendor, updateVendor, vendors } from '../../base/companies/store';
import type { Vendors } from '../../service';

const dismissHost = (trx: Trx) =>
  vendors(trx).whereNotNull('hostSetting').update({ hostSetting: null });

/** The owner's company of that name, or else the present host, or else the one company that they own. */
async function companyMeant(trx: Trx, name: string, accountId: string) {
  const owned = await companiesOf(trx, accountId).where({ role: 'owner' });
  const named = owned.find(({ companyName }) => companyName.toLowerCase() === name.toLowerCase());
  const meant = named ?? (await findHost(trx));
  if (!meant && owned.length > 1) {
    throw new StartError('HOST_COMPANY must name one of the companies that its address owns.');
  }
  return meant ?? owned[0];
}

/**
 * Makes or finds the company that `HOST_COMPANY` names. Each value is acted on once, so that a
 * restart undoes neither a new name nor a change of owners.
 */
export function appointHost({ db, clock, settings: { HOST_COMPANY: wanted } }: Vendors) {
  return db.transaction(async (trx) => {
    // Replicas start side by side.
    await lockNamed(trx, 'host company');
    if (!wanted) return void (await dismissHost(trx));

    const { name, ownerEmail: email } = wanted;
    const [hostSetting, now] = [hashSecret(`${name} <${email}>`), clock.now()];
    if ((await findHost(trx))?.hostSetting === hostSetting) return;

    const owner =
      (await findAccount(trx, email)) ??
      (await insertAccount(trx, { email, credentialHash: null, createdAt: now }));
    if (owner.isAdmin) throw new StartError("HOST_COMPANY must not name an admin's address.");

    const { id } =
      (await companyMeant(trx, name, owner.id)) ??
      (await insertVendor(trx, { companyName: name, status: 'draft' }, now));
    await dismissHost(trx);
    const company = await lockVendor(trx, id);
    if (company.purgeAt) {
      throw new StartError('HOST_COMPANY must not name a company that is to be deleted.');
    }
    // Nothing of the host's waits for an admin. It publishes its page itself.
    await updateVendor(trx, company, {
      ...company.pendingChanges,
      pendingChanges: null,
      status: company.status === 'listed' ? 'listed' : 'draft',
      companyName: name,
      hostSetting,
    });
    await memberships(trx)
      .insert({ accountId: owner.id, vendorId: id, role: 'owner', createdAt: now })
      .onConflict(['accountId', 'vendorId'])
      .merge({ role: 'owner', editRequestId: null });

    await appendEntry(trx, newId(), {
      accountId: 'operator',
      accountEmail: 'The operator',
      action: 'attestry start',
      description: 'Make a company the host, with this owner',
      target: email,
      subject: {},
      vendorIds: [id],
      at: now.toISOString(),
    });
  });
}
