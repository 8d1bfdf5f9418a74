// What other services may ask about companies and people, since none can read this schema.
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { countOf, keepPlan, listSql, rowsOf } from '@attestry/service-kit';
import { findAccount, listAdmins, mailDomainOf, type Account } from '../../base/accounts/store';
import { isClosed, isHost, listedVendors } from '../../base/companies/host';
import { membersOf } from '../../base/companies/memberships';
import type { Vendor } from '../../base/companies/store';
import { partnersOf } from '../../directory/partners/store';
import { signedOnAdmins } from '../../identity/sign-on/store';
import type { Vendors } from '../../service';

const presentRecipient = ({ id, email }: Account) => ({ accountId: id, email });

// One statement, since nearly every step of an assessment asks this.
const factsSql = `
  select id, unique_id, company_name, industry, status, contact_email, invitation_limit_lifted, frameworks,
    host_setting, (
    select email from memberships join accounts on accounts.id = account_id
    where vendor_id = vendors.id and role = 'owner'
    order by memberships.created_at, accounts.id limit 1) as owner_email
  from vendors where id = any(${listSql(':ids')}) or unique_id = any(${listSql(':ids')})`;

type Facts = CompanyFacts & Pick<Vendor, 'hostSetting'> & { ownerEmail: string | null };

/** No other service reads the setting: each learns from these facts what a company may do. */
const onClosedInstallation = (facts: Facts): Partial<CompanyFacts> =>
  isHost(facts)
    ? { standing: 'host', invitationLimitLifted: true }
    : { standing: 'guest', status: 'draft' };

export function internalRoutes({ route, db, clock, settings }: Vendors) {
  route('POST /internal/companies/lookup', async ({ body: { ids } }) =>
    (await rowsOf<Facts>(db, factsSql, { ids }, keepPlan)).map((facts) => ({
      ...facts,
      ...(isClosed(settings) && onClosedInstallation(facts)),
      mailDomain: mailDomainOf(facts.ownerEmail ?? ''),
    })),
  );

  route('POST /internal/listed-companies/find', async ({ body }) => {
    const found = await listedVendors(db, settings)
      .whereRaw('(id = any(:ids) or website_host = any(:hosts))', body)
      .select('id', 'uniqueId', 'companyName', 'industry', 'contactEmail', 'website');
    const named = new Map(found.map(({ id }): [string, string[]] => [id, []]));
    for (const { vendorId, partnerName } of await partnersOf(db, [...named.keys()])) {
      named.get(vendorId)?.push(partnerName);
    }
    return found.map((vendor) => ({ ...vendor, partners: named.get(vendor.id) ?? [] }));
  });

  route('GET /internal/companies/:vendorId/members', async ({ params }) => {
    const members = await membersOf(db, [params.vendorId]).whereNull('disabledAt');
    return members.map((member) => ({ ...presentRecipient(member), role: member.role }));
  });

  route('POST /internal/accounts/lookup', async ({ body }) => {
    const account = await findAccount(db, body.email.trim().toLowerCase());
    return { account: account ? presentRecipient(account) : null };
  });

  route('GET /internal/admins', async () => {
    const byGroup = await signedOnAdmins(db, clock.now()).where({ isAdmin: false });
    return [...(await listAdmins(db)), ...byGroup]
      .filter(({ disabledAt }) => !disabledAt)
      .map(presentRecipient);
  });

  route('POST /internal/listed-profiles', async ({ body: { offset, limit } }) => {
    const listed = listedVendors(db, settings);
    const total = await countOf(listed);
    const rows = await listed
      .select('uniqueId', 'slug', 'updatedAt')
      .orderBy(['createdAt', 'id'])
      .offset(offset)
      .limit(limit);
    return {
      total,
      profiles: rows.map(({ updatedAt, ...names }) => ({
        ...names,
        updatedAt: updatedAt.toISOString(),
      })),
    };
  });
}
