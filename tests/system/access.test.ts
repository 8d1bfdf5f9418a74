import { startSite } from '../support/site';
import { createWorld, endpoints, outcomeOf, validInput } from './endpoints';

let site, stranger;
beforeAll(async () => {
  site = await startSite();
  stranger = await site.newCompany();
});
afterAll(() => site.stop());

const refusals = {
  not_signed_in: 'signed out',
  forbidden: 'forbidden',
  proof_required: 'unproved',
};

/** Past the guard, a handler may still refuse a call for its state or its content. */
function verdictOn({ status, error }, isAboutOwnThings) {
  if (status >= 500) return `failed with ${status}`;
  if (status === 404 && (!error || error.code === 'no_such_endpoint')) return 'not routed';
  if (status === 404 && isAboutOwnThings) return 'not found';
  return refusals[error?.code] ?? (status === 403 && isAboutOwnThings ? 'forbidden' : 'admitted');
}

const everyone = (verdict) => ({
  visitor: verdict,
  stranger: verdict,
  admin: verdict,
  member: verdict,
});

function expectedVerdicts(access, namesSomething) {
  switch (access) {
    case 'public':
      return everyone('admitted');
    case 'proof':
      return everyone('unproved');
    case 'internal':
      return everyone('not routed');
    case 'account':
      return { ...everyone('admitted'), visitor: 'signed out' };
    case 'admin':
      return { ...everyone('forbidden'), visitor: 'signed out', admin: 'admitted' };
    default:
      return {
        visitor: 'signed out',
        stranger: namesSomething ? 'not found' : 'admitted',
        admin: 'forbidden',
        member: 'admitted',
      };
  }
}

test.each(endpoints)('$route is for: $access', async (endpoint) => {
  const { route, access } = endpoint;
  const world = await createWorld(site);
  const input = await validInput(world, endpoint);
  const namesSomething = route.includes(':') || 'vendorId' in (input.body ?? {});
  const isAboutOwnThings = !['public', 'account', 'proof'].includes(access);

  // The member comes last, since their call may use up the thing that it is about.
  const callers = {
    visitor: site.visitor(),
    stranger: await site.signIn(stranger),
    admin: world.admin,
    member: world.member.client,
  };
  const verdicts = {};
  for (const [name, client] of Object.entries(callers)) {
    const outcome = await outcomeOf(await client.send(route, input));
    verdicts[name] = verdictOn(outcome, isAboutOwnThings);
    if (name === 'visitor') expect(outcome.text).not.toContain(world.member.email);
  }

  expect(verdicts).toEqual(expectedVerdicts(access, namesSomething));
});

test.each(endpoints.filter(({ body, access }) => body && access !== 'internal'))(
  'the example of $route is valid',
  ({ body, example = {} }) => expect(body.safeParse(example).error).toBeUndefined(),
);
