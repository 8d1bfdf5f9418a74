import {
  closedInstallation,
  days,
  forbidden,
  notSignedIn,
  type Limit,
} from '@attestry/service-kit';
import { accounts, nameOf } from '../../base/accounts/store';
import { isClosed } from '../../base/companies/host';
import { memberships } from '../../base/companies/memberships';
import { getVendor, insertVendor } from '../../base/companies/store';
import { requireReach } from '../../identity/sign-in/reach';
import { signIns } from '../../identity/sign-in/store';
import type { Vendors } from '../../service';

const companiesPerAccount: Limit = { name: 'new-companies', max: 3, window: days(1) };

export function newCompanyRoutes({ route, db, clock, limits, settings }: Vendors) {
  route('POST /api/auth/companies', async ({ caller: { account }, body, createOnce, audit }) => {
    // From the account, since the role may be withheld from this sign-in.
    const person = await accounts(db).where({ id: account.id }).first();
    if (!person) throw notSignedIn();
    await requireReach(db, account);
    if (person.isAdmin || account.isAdmin) {
      throw forbidden('An admin reviews listings, so starts a company from another account.');
    }

    const vendor = await db.transaction(async (trx) => {
      const { id } = await createOnce(trx, async () => {
        await limits.consume(companiesPerAccount, account.id, trx);
        if (
          isClosed(settings) &&
          (await memberships(trx).where({ accountId: account.id }).first())
        ) {
          throw closedInstallation(
            'You belong to a company here already, and cannot start another.',
          );
        }
        const createdAt = clock.now();
        const draft = {
          companyName: body.companyName ?? '',
          contactName: nameOf(person),
          contactEmail: account.email,
          status: 'draft',
        } as const;
        const { id: vendorId } = await insertVendor(trx, draft, createdAt);
        await memberships(trx).insert({
          accountId: account.id,
          vendorId,
          role: 'owner',
          createdAt,
        });
        return vendorId;
      });
      await signIns(trx).where({ id: account.signInId }).update({ activeVendorId: id });
      return getVendor(trx, id);
    });

    audit({ vendorIds: [vendor.id] });
    return vendor;
  });
}
