import { strFromU8, unzipSync } from 'fflate';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { startSite } from '../support/site';
import { createWorld, endpoints, outcomeOf, validInput } from './endpoints';

const routed = endpoints.filter(({ access }) => access !== 'internal');
const inputs = new Map();
let site, world, stateBefore;

const clientFor = ({ access }) => (access === 'admin' ? world.admin : world.member.client);
const fieldsOf = (schema) =>
  Object.keys(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties);

/** All that the API can show of what is stored. */
async function readEverything() {
  await site.catchUp();
  const state = {};
  // Refusals and downloads are meant to be logged, so the audit log is read for changes alone.
  // A workbook and a report carry the time at which they were made.
  const reads = routed.filter(({ route }) =>
    /^GET (?!.*audit-log|\/api\/company\/export|.*\/(workbook|report)$)/.test(route),
  );
  for (const kind of ['change', 'security']) {
    const query = { kind, outcome: 'done' };
    state[kind] = await world.member.client.call('GET /api/audit-log', { query });
  }
  // The archive itself is dated, as is its README, so its other entries are compared.
  const archive = new Uint8Array(await world.member.client.call('GET /api/company/export'));
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    if (!/README|audit-log/.test(name)) state[name] = strFromU8(bytes);
  }
  for (const endpoint of reads) {
    const reply = await clientFor(endpoint).send(endpoint.route, inputs.get(endpoint));
    // So is an exported workbook's archive, and one of documents.
    state[endpoint.route] = /spreadsheetml|zip/.test(reply.headers.get('content-type'))
      ? Object.values(unzipSync(new Uint8Array(await reply.arrayBuffer())))
          .map((part) => strFromU8(part))
          .sort()
      : await outcomeOf(reply);
  }
  return state;
}

beforeAll(async () => {
  site = await startSite();
  world = await createWorld(site);
  for (const endpoint of routed) inputs.set(endpoint, await validInput(world, endpoint));
  stateBefore = await readEverything();
}, 120_000);
afterAll(() => site.stop());

async function expectRefusal(reply, about, statuses) {
  const { status, error } = await outcomeOf(await reply);
  expect({ about, status, error }).toEqual({
    about,
    status: statuses.includes(status) ? status : statuses[0],
    error: {
      message: expect.any(String),
      code: expect.stringMatching(/^[a-z_]+$/),
      fields: error?.fields,
    },
  });
  expect(error.message).not.toMatch(/Invalid input|undefined|\bat \S+:\d+|\bselect ["*]/);
}

const damage = {
  'a NUL': 'a\0b',
  'half a character': 'a\ud800',
  'a long text': 'x'.repeat(20_001),
  'a wrong type': [[0]],
};

test.each(routed.filter(({ body, upload }) => body && !upload))(
  '$route refuses a damaged body',
  async (endpoint) => {
    const [client, input] = [clientFor(endpoint), inputs.get(endpoint)];
    const send = (body) => client.send(endpoint.route, { ...input, body });

    for (const body of [null, 7, ['a']]) await expectRefusal(send(body), body, [400]);
    const limit = ({ true: 4, answers: 30 }[endpoint.largeBody] ?? 0.5) * 2 ** 20;
    await expectRefusal(send({ companyName: 'x'.repeat(limit) }), 'too large', [413]);

    for (const field of fieldsOf(endpoint.body)) {
      for (const [kind, value] of Object.entries(damage)) {
        // Whatever is wrong with a credential, the answer is the one for a wrong credential.
        await expectRefusal(
          send({ ...input.body, [field]: value }),
          `${field}: ${kind}`,
          field === 'editCode' ? [400, 401] : [400],
        );
      }
    }
  },
);

test.each(routed.filter(({ query }) => query))(
  '$route refuses a damaged query',
  async (endpoint) => {
    for (const field of fieldsOf(endpoint.query)) {
      for (const value of ['a\0b', '9'.repeat(400)]) {
        const reply = clientFor(endpoint).send(endpoint.route, {
          ...inputs.get(endpoint),
          query: { [field]: value },
        });
        await expectRefusal(reply, field, [400]);
      }
    }
  },
);

test.each(routed.filter(({ route }) => route.includes(':')))(
  '$route finds nothing by a damaged id',
  async (endpoint) => {
    const input = inputs.get(endpoint);
    for (const value of ['a\0b', "' or 1=1 --", '%', 'x'.repeat(300)]) {
      const params = Object.fromEntries(Object.keys(input.params).map((name) => [name, value]));
      await expectRefusal(
        clientFor(endpoint).send(endpoint.route, { ...input, params }),
        value,
        [404],
      );
    }
  },
);

test.each([
  ['cut-off JSON', 'application/json', '{"location":', 400],
  ['a body that is still being sent', 'application/json', `"${'x'.repeat(5_000_000)}"`, 413],
  [
    'bytes that are not UTF-8',
    'application/json',
    Buffer.from('{"location":"Z\xfcrich"}', 'latin1'),
    400,
  ],
  ['a form', 'application/x-www-form-urlencoded', 'location=York', 415],
])('%s is refused', async (about, type, body, status) => {
  const { id, client } = world.member;
  const headers = {
    'content-type': type,
    cookie: `attestry_session=${client.cookies.get('attestry_session')}`,
  };
  await expectRefusal(
    fetch(`${site.origin}/api/vendors/${id}`, { method: 'PATCH', headers, body }),
    about,
    [status],
  );
});

test.each([
  '/api/vendors/%',
  '/profile/%E0%A4%A',
  '/assets/shell/../../package.json',
  '/assets/shell/%2e%2e/package.json',
  '/api/../internal/admins',
  '//',
])('the path %s gets no server error and no file', async (path) => {
  // Over a bare socket, because fetch would tidy the path.
  const socket = connect(new URL(site.origin).port, '127.0.0.1');
  socket.write(`GET ${path} HTTP/1.1\r\nHost: attestry.test\r\nConnection: close\r\n\r\n`);
  const reply = await text(socket);

  expect(reply).toMatch(/^HTTP\/1.1 [24]/);
  expect(reply).not.toMatch(/"dependencies"|accountId/);
});

test('none of that changed anything', async () => {
  expect(await readEverything()).toEqual(stateBefore);
});
