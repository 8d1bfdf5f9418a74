import { newId } from '@attestry/service-kit';

async function addDomain(site, { client }, domain = `${newId()}.test`) {
  const added = await client.call('POST /api/sign-on/domains', { body: { domain } });
  site.dns.records.set(added.record.name, [added.record.value]);
  return added;
}

async function signOnDomainId({ site, member }) {
  const { client } = member;
  for (const { id } of (await client.call('GET /api/sign-on')).domains.slice(0, -5)) {
    await client.call('DELETE /api/sign-on/domains/:signOnDomainId', {
      params: { signOnDomainId: id },
    });
  }
  return (await addDomain(site, member)).id;
}

/** Turns sign-on on for a company, and returns someone whom its provider knows. */
async function turnOn(site, company, domain) {
  const [{ client }, provider] = [company, await site.provider()];
  const added = await addDomain(site, company, domain);
  await client.call('POST /api/sign-on/domains/:signOnDomainId/check', {
    params: { signOnDomainId: added.id },
  });
  const { issuer, clientId, clientSecret } = provider;
  await client.call('PUT /api/sign-on/provider', { body: { issuer, clientId, clientSecret } });

  const person = provider.add({ email: `${newId()}@${added.domain}` });
  const { url, key } = await client.call('POST /api/sign-on/test');
  await client.call('POST /api/auth/sign-on/finish', {
    body: { key, answer: await provider.logIn(url, person) },
  });
  await client.call('PUT /api/sign-on/policy', { body: { mode: 'optional' } });
  return person;
}

async function backFromProvider(site, person) {
  const client = site.visitor();
  const { url, key } = await client.call('POST /api/auth/sign-on/start', {
    body: { email: person.email },
  });
  return { client, body: { key, answer: await (await site.provider()).logIn(url, person) } };
}

async function signedOn(site, person) {
  const { client, body } = await backFromProvider(site, person);
  await client.call('POST /api/auth/sign-on/finish', { body });
  return { client };
}

const newcomer = async (site) => turnOn(site, await site.newCompany());
const ownCompany = async ({ site }) => ({ client: (await site.newCompany()).client });

export const params = { signOnDomainId };

export const routes = {
  // Each made-up issuer stays with a company that no test uses again, so none is ever called.
  'PUT /api/sign-on/provider': {
    changesCallers: true,
    refusesChanges: 'An issuer must be a web address.',
    ready: ownCompany,
  },
  'POST /api/sign-on/domains': {
    refusesChanges: 'It takes only a domain name.',
    ready: ownCompany,
  },
  'POST /api/sign-on/test': {
    async ready({ site }) {
      const company = await site.newCompany();
      await turnOn(site, company);
      return { client: company.client };
    },
  },
  'POST /api/auth/sign-on/start': {
    refusesChanges: 'It takes only an address or a company that has a provider.',
    ready: async ({ site }) => ({
      client: site.visitor(),
      body: { email: (await newcomer(site)).email },
    }),
  },
  'POST /api/auth/sign-on/finish': {
    refusesChanges: "It takes only the provider's answer.",
    ready: async ({ site }) => backFromProvider(site, await newcomer(site)),
  },
  'POST /api/auth/sign-on/confirmation': {
    ready: async ({ site }) => signedOn(site, await newcomer(site)),
  },
};

export const traces = {
  async signOn({ site, company, marks }) {
    const person = await turnOn(site, company, `${marks.nobody}.test`);
    await signedOn(site, person);
    await company.client.call('POST /api/sign-on/test');
  },
};
