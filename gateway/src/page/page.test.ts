import { eventually } from '@attestry/service-kit/testing';
import { startGateway } from '../testing';

const hostile = '"></title></script><script>alert(1)</script>';
let gateway;

beforeAll(async () => (gateway = await startGateway({ OPERATOR_NAME: hostile })));
afterAll(() => gateway.stop());

const textOf = async (path) => (await gateway.fetch(path)).text();
const preloads = (html) =>
  [...html.matchAll(/as="script" href="\/assets\/([^"]+)"/g)].map(([, file]) => file);
const bootOf = (html) => JSON.parse(/id="boot">(.*)<\/script>/.exec(html)[1]);

test('a page names the scripts of its own slice and page, and no others', async () => {
  expect(preloads(await textOf('/search'))).toEqual([
    'shell/common.1.js',
    'public/entry.1.js',
    'public/common.1.js',
    'public/search.1.js',
  ]);
  expect(preloads(await textOf('/admin'))).toEqual([
    'shell/common.1.js',
    'admin/entry.1.js',
    'admin/common.1.js',
  ]);
});

test("a slice's chunks run as they arrive, and its entry is left to the shell", async () => {
  const scripts = [...(await textOf('/search')).matchAll(/<script (\w+) .*src="([^"#]+)/g)];

  expect(scripts.map(([, when, file]) => [when, file])).toEqual([
    ['defer', '/assets/shell/entry.1.js'],
    ['async', '/assets/public/common.1.js'],
    ['async', '/assets/public/search.1.js'],
  ]);
});

test('each page has a strict policy with a nonce of its own', async () => {
  const [first, second] = [await gateway.fetch('/'), await gateway.fetch('/')];
  const policy = first.headers.get('content-security-policy');

  expect(policy).toContain("script-src 'self';");
  expect(policy).not.toContain('unsafe');
  expect(policy).toContain(`'nonce-${/nonce="([^"]+)"/.exec(await first.text())[1]}'`);
  expect(second.headers.get('content-security-policy')).not.toBe(policy);
});

test("a slice's new release reaches new pages without a restart", async () => {
  gateway.answers['/assets/admin/release.json'] = () => ({
    ...gateway.release('admin'),
    entry: 'entry.2.js',
  });
  await eventually(async () =>
    expect(bootOf(await textOf('/')).slices.admin.entry).toBe('entry.2.js'),
  );
});

test("a profile's link previews with its name and grade, which stay text", async () => {
  gateway.answers['/api/vendors/acme'] = () => ({
    companyName: hostile,
    description: hostile,
    overallScore: 93,
    letterGrade: 'A+',
  });
  const html = await textOf('/profile/acme');

  expect(html).toContain(
    '<meta property="og:title" content="&quot;&gt;&lt;/title&gt;&lt;/script&gt;&lt;script&gt;alert(1)&lt;/script&gt;: security grade A+ | Attestry">',
  );
  expect(html).not.toContain('<script>alert');
  expect(bootOf(html).site.operatorName).toBe(hostile);
  expect(gateway.seen.at(-1).url).toContain('countView=false');
});

test('what does not exist is a 404, and what is private is not indexed', async () => {
  gateway.answers['/api/vendors/gone'] = (_, response) => response.writeHead(404).end('{}');
  const outcomes = [];
  for (const path of [
    '/privacy',
    '/assessment/token',
    '/profile/gone',
    '/nothing',
    '/internal/admins',
  ]) {
    const reply = await gateway.fetch(path);
    outcomes.push([reply.status, (await reply.text()).includes('noindex')]);
  }
  expect(outcomes).toEqual([
    [200, false],
    [200, true],
    [404, true],
    [404, true],
    [404, true],
  ]);
});

test('the sitemap lists profiles, and becomes an index past 10,000', async () => {
  const listed = (total) => {
    gateway.answers['/internal/listed-profiles'] = ({ body }) => {
      const { offset } = JSON.parse(body);
      return {
        total,
        profiles:
          offset < total
            ? [{ uniqueId: `from-${offset}`, updatedAt: '2027-01-02T03:04:05.000Z' }]
            : [],
      };
    };
  };
  expect(await textOf('/robots.txt')).toContain('Sitemap: http://attestry.test/sitemap.xml');

  listed(1);
  expect(await textOf('/sitemap.xml')).toContain(
    '<url><loc>http://attestry.test/profile/from-0</loc>',
  );
  listed(10_001);
  expect((await textOf('/sitemap.xml')).match(/sitemap-\d+/g)).toEqual(['sitemap-1', 'sitemap-2']);
  expect(await textOf('/sitemap-2.xml')).toContain('/profile/from-10000');
  expect((await gateway.fetch('/sitemap-3.xml')).status).toBe(404);
});

describe('first content', () => {
  let rendering;
  const announce = async (names) => {
    for (const name of ['shell', 'public']) {
      rendering.answers[`/assets/${name}/release.json`] = () => ({
        ...rendering.release(name),
        rendersFirstContent: names.includes(name),
      });
    }
    await rendering.fetch('/boot.json');
  };
  const pageFor = async (headers) => (await rendering.fetch('/profile/acme', { headers })).text();
  const profile = { companyName: 'Acme', description: null, overallScore: null, letterGrade: null };

  beforeEach(async () => {
    rendering = await startGateway();
    rendering.answers['/api/vendors/acme'] = () => profile;
    rendering.answers['/first-content'] = ({ body }) => ({
      html: `<p>${JSON.parse(body).replies[0]?.reply.companyName ?? 'The bar'}</p>`,
      css: 'p{content:"</style>"}',
    });
    await announce(['shell', 'public']);
  });
  afterEach(() => rendering.stop());

  test('comes from the shell and the slice, with the reply that the page would ask for', async () => {
    const html = await pageFor();

    expect(html).toMatch(/id="first-shell" inert.*<p>The bar<\/p>.*\n.*id="first-slice".*<p>Acme</);
    expect(html.match(/<\/style>/g)).toHaveLength(2);
    expect(bootOf(html).replies).toEqual([
      { route: 'GET /api/vendors/:uniqueId', params: { uniqueId: 'acme' }, reply: profile },
    ]);
  });

  test('can be used only if both front ends say so', async () => {
    rendering.answers['/api/vendors/other'] = () => ({ ...profile, companyName: 'Other' });
    rendering.answers['/first-content'] = ({ body }) => ({
      html: '<p></p>',
      css: '',
      isUsable: !JSON.parse(body).path.endsWith('other'),
    });

    expect(await pageFor()).toContain('<div id="first-slice">');
    expect(await (await rendering.fetch('/profile/other')).text()).toContain(
      'id="first-shell" inert',
    );
  });

  test('is left out for an older shell, which would not clear it away', async () => {
    await announce(['public']);
    expect(await pageFor()).not.toContain('inert');
  });

  test.each([
    ['fails', (_, response) => response.writeHead(500).end('{}')],
    ['hangs', () => new Promise(() => {})],
  ])('is left out when rendering %s, and the page still loads', async (_, answer) => {
    rendering.answers['/first-content'] = answer;
    const html = await pageFor();

    expect(html).not.toContain('inert');
    expect(bootOf(html).replies).toHaveLength(1);
  });

  test('is not asked for again straight after a failure', async () => {
    rendering.answers['/first-content'] = (_, response) => response.writeHead(404).end('{}');
    const asked = () => rendering.seen.filter(({ url }) => url === '/first-content').length;
    await pageFor();
    await pageFor();

    expect(asked()).toBe(2);
  });

  test("is not made from what an API token's holder may see", async () => {
    const response = await rendering.fetch('/', { headers: { authorization: 'Bearer any' } });

    expect(response.headers.get('content-encoding')).toBeNull();
    expect(await response.text()).not.toContain('inert');
  });

  test('is for visitors, whose page alone is compressed', async () => {
    const session = {
      account: { id: 'a', email: 'a@a.test', name: null },
      isAdmin: false,
      vendor: null,
    };
    rendering.answers['/internal/sessions/resolve'] = () => ({
      signIn: { id: 's', signedInAt: new Date().toISOString(), session },
    });
    const headers = { cookie: `attestry_session=${'s'.repeat(43)}` };
    const [visitor, member] = [await rendering.fetch('/'), await rendering.fetch('/', { headers })];

    expect(visitor.headers.get('content-encoding')).toBe('gzip');
    expect(member.headers.get('content-encoding')).toBeNull();
    expect(await member.text()).not.toContain('inert');
  });
});
