import {
  conflict,
  countOf,
  days,
  hours,
  isUniqueViolation,
  newId,
  notFound,
  succeeded,
  type Db,
  type Limit,
  type Trx,
} from '@attestry/service-kit';
import { companyInEvent, getVendor, lockVendor } from '../../base/companies/store';
import {
  companyProviders,
  domains,
  provedDomains,
  type Domain,
} from '../../identity/sign-on/store';
import type { Vendors } from '../../service';
import { lockTeamAsOwner } from '../teams/store';
import { checkRecord } from './dns-proof';
import { changeMode, presentDomain, readSetup } from './setup';

const mostDomains = 20;
const checksPerHour: Limit = { name: 'sign-on-checks', max: 60, window: hours(1) };
const asksPerDay: Limit = { name: 'sign-on-asks', max: 5, window: days(1) };

async function getDomain(db: Db, where: Pick<Domain, 'id'> & Partial<Domain>) {
  const domain = await domains(db).where(where).first();
  if (!domain) throw notFound('Domain');
  return domain;
}

/** Whether sign-on is on with no proved domain left. */
async function isStranded(trx: Trx, vendorId: string) {
  const inUse = await companyProviders(trx).where({ vendorId }).whereNot({ mode: 'off' }).first();
  return !!inUse && !(await provedDomains(trx).where({ vendorId }).first());
}

export function signOnDomainRoutes(service: Vendors) {
  const { route, db, clock, emit, limits } = service;

  async function prove(trx: Trx, { id }: Domain, provedBy: Domain['provedBy']) {
    await domains(trx)
      .where({ id, provedAt: null })
      .update({ provedBy, provedAt: clock.now() })
      .catch((error: unknown) => {
        if (!isUniqueViolation(error)) throw error;
        throw conflict(
          'Another company here has proved this domain. An admin can take it from them.',
          'domain_taken',
        );
      });
    return presentDomain(await getDomain(trx, { id }));
  }

  route('POST /api/sign-on/domains', ({ caller, body: { domain } }) =>
    db.transaction(async (trx) => {
      const { id: vendorId } = await lockTeamAsOwner(trx, caller);
      const listed = await domains(trx).where({ vendorId, domain }).first();
      if (listed) return presentDomain(listed);
      if ((await countOf(domains(trx).where({ vendorId }))) >= mostDomains) {
        throw conflict(`A company has at most ${mostDomains} domains.`, 'quota_reached');
      }
      const id = newId();
      await domains(trx).insert({ id, vendorId, domain, token: newId() });
      return presentDomain(await getDomain(trx, { id }));
    }),
  );

  route('POST /api/sign-on/domains/:signOnDomainId/check', async ({ caller, params, audit }) => {
    const domain = await getDomain(db, { id: params.signOnDomainId, vendorId: caller.company.id });
    audit({ target: domain.domain });
    if (domain.provedAt) return presentDomain(domain);
    await limits.consume(checksPerHour, domain.vendorId);
    await checkRecord(service, domain);
    return db.transaction((trx) => prove(trx, domain, 'dns'));
  });

  route('POST /api/sign-on/domains/:signOnDomainId/ask', ({ caller, params }) =>
    db.transaction(async (trx) => {
      const vendor = await lockTeamAsOwner(trx, caller);
      const domain = await getDomain(trx, { id: params.signOnDomainId, vendorId: vendor.id });
      if (domain.provedAt ?? domain.askedAt) return presentDomain(domain);

      await limits.consume(asksPerDay, vendor.id, trx);
      const askedAt = clock.now();
      await domains(trx).where({ id: domain.id }).update({ askedAt });
      await emit(trx, 'sign-on.domain-asked', { ...companyInEvent(vendor), domain: domain.domain });
      return presentDomain({ ...domain, askedAt });
    }),
  );

  route('DELETE /api/sign-on/domains/:signOnDomainId', ({ caller, params, audit }) =>
    db.transaction(async (trx) => {
      const { id: vendorId } = await lockTeamAsOwner(trx, caller);
      const { id, domain } = await getDomain(trx, { id: params.signOnDomainId, vendorId });
      audit({ target: domain });
      await domains(trx).where({ id }).delete();
      if (await isStranded(trx, vendorId)) {
        throw conflict('This is the last proved domain. Turn single sign-on off first.');
      }
      return succeeded;
    }),
  );

  route('GET /api/admin/vendors/:vendorId/sign-on', async ({ params }) =>
    readSetup(service, db, (await getVendor(db, params.vendorId)).id),
  );

  route('POST /api/admin/sign-on-domains/:signOnDomainId/confirm', ({ params, audit }) =>
    db.transaction(async (trx) => {
      const domain = await getDomain(trx, { id: params.signOnDomainId });
      const vendor = await lockVendor(trx, domain.vendorId);
      audit({ otherVendorIds: [vendor.id], target: domain.domain });
      if (domain.provedAt) return presentDomain(domain);

      await emit(trx, 'sign-on.domain-decided', {
        ...companyInEvent(vendor),
        domain: domain.domain,
        approved: true,
      });
      return prove(trx, domain, 'admin');
    }),
  );

  route('DELETE /api/admin/sign-on-domains/:signOnDomainId', ({ params, audit }) =>
    db.transaction(async (trx) => {
      const { id, vendorId, domain } = await getDomain(trx, { id: params.signOnDomainId });
      const vendor = await lockVendor(trx, vendorId);
      audit({ otherVendorIds: [vendorId], target: domain });

      await domains(trx).where({ id }).delete();
      await emit(trx, 'sign-on.domain-decided', {
        ...companyInEvent(vendor),
        domain,
        approved: false,
      });
      if (await isStranded(trx, vendorId)) {
        await changeMode(service, trx, vendor, { mode: 'off', by: 'An admin' });
      }
      return succeeded;
    }),
  );
}
