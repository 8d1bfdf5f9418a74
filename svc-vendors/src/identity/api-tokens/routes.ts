// A token lets a program act as the member who made it, for one company.
import { apiTokenPrefix } from '@attestry/contracts';
import {
  conflict,
  countOf,
  days,
  forbidden,
  hashSecret,
  hours,
  later,
  mapPage,
  newId,
  newSecret,
  notFound,
  paginate,
  succeeded,
  type Db,
  type Limit,
  type Member,
} from '@attestry/service-kit';
import { memberships } from '../../base/companies/memberships';
import { companyInEvent, getVendor, lockVendor } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { apiTokens, heldTokens, type HeldToken } from './store';

const mostTokens = 20;
const warningPeriod = days(7);
const tokensPerHour: Limit = { name: 'api-tokens', max: 30, window: hours(1) };

const present = (token: HeldToken, now: Date) => ({
  ...token,
  createdAt: token.createdAt.toISOString(),
  expiresAt: token.expiresAt.toISOString(),
  expired: token.expiresAt <= now,
  lastUsedAt: token.lastUsedAt?.toISOString() ?? null,
});

const tokensSeenBy = (db: Db, { account, company }: Member) =>
  heldTokens(db).where({
    vendorId: company.id,
    ...(company.role !== 'owner' && { accountId: account.id }),
  });

export function apiTokenRoutes({ route, db, clock, limits, emit }: Vendors) {
  route('GET /api/tokens', async ({ caller, query }) =>
    mapPage(await paginate<HeldToken>(tokensSeenBy(db, caller), query), (token) =>
      present(token, clock.now()),
    ),
  );

  route('POST /api/tokens', ({ caller, body, createOnce }) => {
    const { account, company } = caller;
    const { name, scope } = body;
    if (scope === 'write' && company.role === 'viewer') {
      throw forbidden('A token that writes needs the editor role.');
    }
    const holder = { accountId: account.id, vendorId: company.id };
    const [secret, now] = [apiTokenPrefix + newSecret(), clock.now()];

    return db.transaction(async (trx) => {
      const vendor = await lockVendor(trx, company.id);
      if (!(await memberships(trx).where(holder).first())) throw notFound('Company');

      const { id, isRepeat } = await createOnce(trx, async () => {
        await limits.consume(tokensPerHour, account.id, trx);
        const live = apiTokens(trx).where(holder).where('expiresAt', '>', now);
        if ((await countOf(live)) >= mostTokens) {
          throw conflict(`You can have ${mostTokens} tokens. Revoke one first.`, 'quota_reached');
        }

        const [id, expiresAt] = [newId(), later(now, days(body.days))];
        await apiTokens(trx).insert({
          ...holder,
          id,
          name,
          scope,
          secretHash: hashSecret(secret),
          hint: secret.slice(-4),
          createdAt: now,
          expiresAt,
          warnAt: days(body.days) > warningPeriod ? later(expiresAt, -warningPeriod) : null,
        });
        await emit(trx, 'api-token.created', {
          ...companyInEvent(vendor),
          email: account.email,
          tokenName: name,
          scope,
          expiresAt: expiresAt.toISOString(),
        });
        return id;
      });

      const [token] = await tokensSeenBy(trx, caller).where('apiTokens.id', id);
      if (!token) throw conflict('This token has since been revoked.');
      return { ...present(token, now), token: isRepeat ? null : secret };
    });
  });

  route('DELETE /api/tokens/:tokenId', ({ caller, params, audit }) =>
    db.transaction(async (trx) => {
      const [token] = await tokensSeenBy(trx, caller).where('apiTokens.id', params.tokenId);
      if (!token) throw notFound('Token');
      audit({ target: token.name });

      await apiTokens(trx).where({ id: token.id }).delete();
      if (token.accountId !== caller.account.id) {
        await emit(trx, 'api-token.revoked', {
          ...companyInEvent(await getVendor(trx, token.vendorId)),
          email: token.createdBy,
          tokenName: token.name,
          by: caller.account.email,
        });
      }
      return succeeded;
    }),
  );
}
