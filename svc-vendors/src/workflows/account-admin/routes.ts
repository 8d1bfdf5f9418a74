// What an admin can do about an account that is locked out or misused.
import {
  conflict,
  mapPage,
  notFound,
  paginate,
  succeeded,
  type Audit,
  type SignedInCaller,
  type Trx,
} from '@attestry/service-kit';
import { accounts, type Account } from '../../base/accounts/store';
import { memberships } from '../../base/companies/memberships';
import { apiTokens } from '../../identity/api-tokens/store';
import { findSecondFactor, secondFactors } from '../../identity/second-factor/store';
import { confirmWithBothFactors } from '../../identity/sign-in/confirmation';
import { endSignIns } from '../../identity/sign-in/store';
import { emergencyOwnerOf } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { invitations } from '../teams/store';
import { presenterFor, searchAccounts } from './search';

interface AccountCall {
  caller: SignedInCaller;
  params: { accountId: string };
  audit: Audit;
}

export function accountAdminRoutes(service: Vendors) {
  const { route, db, clock, emit } = service;

  /** Has the entry name the account, and go to the log of each of its companies too. */
  async function getAccount({ caller, params, audit }: AccountCall) {
    const account = await accounts(db).where({ id: params.accountId }).first();
    if (!account) throw notFound('Account');
    const otherVendorIds = await memberships(db).where({ accountId: account.id }).pluck('vendorId');
    audit({ target: account.email, otherVendorIds });
    if (account.id === caller.account.id)
      throw conflict('This is your own account. Ask another admin.', 'own_account');
    return account;
  }

  /** Under its lock, so that a sign-in that is under way either sees the change, or is ended by it. */
  const change = ({ id }: Account, work: (trx: Trx, account: Account) => Promise<unknown>) =>
    db.transaction(async (trx) => {
      const account = await accounts(trx).where({ id }).forNoKeyUpdate().first();
      if (!account) throw notFound('Account');
      await work(trx, account);
      return succeeded;
    });

  route('GET /api/admin/accounts', async ({ query }) => {
    const page = await paginate<Account>(searchAccounts(db, query, clock.now()), query);
    return mapPage(page, await presenterFor(db, page.items, clock.now()));
  });

  route('POST /api/admin/accounts/:accountId/end-sign-ins', async (request) =>
    change(await getAccount(request), (trx, { id }) => endSignIns(trx, id)),
  );

  route('POST /api/admin/accounts/:accountId/disable', async (request) =>
    change(await getAccount(request), async (trx, { id, email, disabledAt }) => {
      if (disabledAt) return;
      await accounts(trx).where({ id }).update({ disabledAt: clock.now() });
      await endSignIns(trx, id);
      // Whoever had the account may have left themselves either way back.
      await apiTokens(trx).where({ accountId: id }).delete();
      await invitations(trx).where({ invitedBy: id }).delete();
      await emit(trx, 'account.disabled', { email, reason: request.body.reason });
    }),
  );

  route('POST /api/admin/accounts/:accountId/enable', async (request) =>
    change(await getAccount(request), async (trx, { id, email, disabledAt }) => {
      if (!disabledAt) return;
      await accounts(trx).where({ id }).update({ disabledAt: null });
      await emit(trx, 'account.enabled', { email });
    }),
  );

  route('POST /api/admin/accounts/:accountId/reset-second-factor', async (request) => {
    const account = await getAccount(request);
    await confirmWithBothFactors(service, request, 'remove a second factor');
    return change(account, async (trx, { id, email }) => {
      if (!(await findSecondFactor(trx, id))) throw conflict('This account has no second factor.');
      await secondFactors(trx).where({ accountId: id }).delete();
      await endSignIns(trx, id);
      await emit(trx, 'second-factor.reset', {
        email,
        reason: request.body.reason,
        emergencyOwnerOf: await emergencyOwnerOf(trx, id),
      });
    });
  });
}
