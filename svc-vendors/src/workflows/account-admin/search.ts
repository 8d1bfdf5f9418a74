import type { AccountSort, AccountStatus, AdminAccount } from '@attestry/contracts/vendors';
import { containing, type Db } from '@attestry/service-kit';
import { accounts, nameOf, type Account } from '../../base/accounts/store';
import { confirmedFactors } from '../../identity/second-factor/store';
import { liveSignIns } from '../../identity/sign-in/store';
import { signedOnAdmins } from '../../identity/sign-on/store';
import { orderSql, type Order } from '../../moderation/order';

type Filters = Order<AccountSort> & { search?: string; status?: AccountStatus | null };

const sorts = { account: 'email', created: 'created_at' };

const matchesSql = `(concat_ws(' ', email, first_name, last_name) ilike :text or id in (
  select account_id from memberships join vendors on vendors.id = vendor_id
  where company_name ilike :text))`;

export function searchAccounts(db: Db, { search, status, ...order }: Filters, now: Date) {
  const query = accounts(db).orderByRaw(orderSql(order, sorts, 'created_at desc, id'));
  if (search) query.whereRaw(matchesSql, { text: containing(search) });
  if (status === 'active') query.whereNull('disabledAt');
  if (status === 'disabled') query.whereNotNull('disabledAt');
  if (status === 'admin')
    query.whereRaw('(is_admin or id in ?)', [signedOnAdmins(db, now).select('id')]);
  return query;
}

/** Reads what a page of accounts shows, in one query for each kind of thing. */
export async function presenterFor(db: Db, page: Account[], now: Date) {
  const ids = page.map(({ id }) => id);
  const withFactor = await confirmedFactors(db).whereIn('accountId', ids).pluck('accountId');
  const adminsByGroup = await signedOnAdmins(db, now).whereIn('id', ids).pluck('id');
  const signIns = await liveSignIns(db, now)
    .whereIn('accountId', ids)
    .orderBy('lastSeenAt', 'desc')
    .select('accountId', 'lastSeenAt');
  const companies = await db('memberships')
    .join('vendors', 'vendors.id', 'vendorId')
    .whereIn('accountId', ids)
    .orderBy('memberships.createdAt')
    .select<(AdminAccount['companies'][number] & { accountId: string })[]>(
      'accountId',
      'vendors.id',
      'companyName',
      'role',
      db.raw(`exists (select from sign_on_providers
        where vendor_id = vendors.id and emergency_owner_id = account_id) as is_emergency_owner`),
    );

  return (account: Account): AdminAccount => {
    const isOwn = ({ accountId }: { accountId: string }) => accountId === account.id;
    return {
      id: account.id,
      email: account.email,
      name: nameOf(account),
      isAdmin: account.isAdmin || adminsByGroup.includes(account.id),
      disabledAt: account.disabledAt?.toISOString() ?? null,
      hasSecondFactor: withFactor.includes(account.id),
      signIns: signIns.filter(isOwn).length,
      lastSeenAt: signIns.find(isOwn)?.lastSeenAt.toISOString() ?? null,
      companies: companies.filter(isOwn),
      createdAt: account.createdAt.toISOString(),
    };
  };
}
