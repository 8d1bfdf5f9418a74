// What the tests that are generated from the contracts share: every endpoint, and a valid call to it.
import { endpointsByService } from '@attestry/contracts/api';
import { pdfWith } from '../support/site';
import * as fixtures from './fixtures';

export const endpoints = Object.values(endpointsByService)
  .flatMap(Object.entries)
  .map(([route, endpoint]) => ({ route, ...endpoint, fixture: fixtures.routes[route] ?? {} }));

const file = { name: 'policy.pdf', bytes: pdfWith(['Policy']) };

const exampleOf = (route) => endpoints.find((endpoint) => endpoint.route === route).example;

/** A listed company, another company that deals with it, and an admin. */
export async function createWorld(site) {
  const admin = await site.admin();
  const [member, customer] = [await site.newCompany(), await site.newCompany()];
  await admin.call('POST /api/admin/vendors/:vendorId/approve', {
    params: { vendorId: member.id },
  });
  return { site, member, customer, admin, file, exampleOf };
}

/** A valid call to the endpoint, about things that belong to `world.member`. */
export async function validInput(world, { route, body, example, upload, fixture }) {
  const params = {};
  for (const [, name] of route.matchAll(/:(\w+)/g)) {
    const make = fixture.params?.[name] ?? fixtures.params[name];
    if (!make) throw new Error(`Add ${name} to \`params\` in the feature's testing/fixture.ts.`);
    params[name] = await make(world, params);
  }

  const fields = { ...example, ...(example?.vendorId && { vendorId: world.member.id }) };
  return { params, body: body && fields, file: upload && file };
}

/** A valid call and its caller, with things brought to the state in which it succeeds. */
export async function readyCall(world, endpoint) {
  const input = await validInput(world, endpoint);
  const { client, ...changes } = (await endpoint.fixture.ready?.(world, input)) ?? {};
  return {
    client: client ?? (endpoint.access === 'admin' ? world.admin : world.member.client),
    input: {
      ...input,
      ...changes,
      params: { ...input.params, ...changes.params },
      body: input.body && { ...input.body, ...changes.body },
    },
  };
}

export async function outcomeOf(reply) {
  const text = await reply.text();
  const isJson = reply.headers.get('content-type')?.includes('json');
  return { status: reply.status, text, error: !reply.ok && isJson ? JSON.parse(text) : undefined };
}
