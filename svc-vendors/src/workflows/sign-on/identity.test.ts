import { days, minutes } from '@attestry/service-kit';
import { newAddress, ok, refusalOf } from '../../testing';
import { signOnUnderTest } from './testing/harness';

const {
  service,
  outside,
  browser,
  newCompany,
  prove,
  enrol,
  invite,
  signIn,
  continueAs,
  lastEvent,
  addColleague,
  ...steps
} = signOnUnderTest();
const { companyWithSignOn, signOn, leaveFor, visit, connect, setMode } = steps;

const byGroups = {
  ownerGroups: ['it'],
  editorGroups: ['risk'],
  viewerGroups: ['all'],
  defaultRole: null,
};
const sessionOf = async (call) => (await call('GET /api/auth/session')).body;
const membersOf = async ({ call }) =>
  ok(await call('GET /api/team/members')).map(({ email, role }) => [email, role]);

async function confirmAtProvider(call, person) {
  const { url, finish } = await visit(call, person, 'POST /api/auth/sign-on/confirmation');
  return { url, reply: await finish() };
}

describe('joining', () => {
  test('a newcomer gets an account and the highest role of their groups, which each sign-in checks', async () => {
    const company = await companyWithSignOn(byGroups);
    const person = company.hire({ groups: ['all', 'risk'], name: 'Zoë Łukasz' });
    const first = await signOn(company, person);
    expect(first.session).toMatchObject({
      account: { email: person.email, name: 'Zoë Łukasz' },
      vendor: { id: company.id, role: 'editor' },
      signedOnWith: 'company',
    });

    person.groups = ['all'];
    await signOn(company, person);
    expect((await sessionOf(first.call)).vendor.role).toBe('viewer');

    person.groups = ['sales'];
    expect(refusalOf((await signOn(company, person)).reply)).toBe('403 sign_on_refused');
    expect(await membersOf(company)).toEqual([[company.email, 'owner']]);
    expect((await first.call('GET /api/auth/session')).status).toBe(401);

    person.groups = ['it'];
    expect((await signOn(company, person)).session.vendor.role).toBe('owner');
    expect((await first.call('GET /api/auth/session')).status).toBe(401);

    await service.settle();
    const log = ok(await company.call('GET /api/audit-log', { query: { search: person.email } }));
    expect(log.map(({ outcome }) => outcome)).toEqual(['done', 'refused', 'done', 'done']);
  });

  test('a list of groups that is left out for its length changes no role', async () => {
    const company = await companyWithSignOn({ ...byGroups, defaultRole: 'viewer' });
    const person = company.hire({ groups: ['risk'] });
    await signOn(company, person);

    delete person.groups;
    const _claim_sources = { src1: { endpoint: `${outside.provider.issuer}/groups` } };
    outside.provider.forgery = { claims: { _claim_names: { groups: 'src1' }, _claim_sources } };
    expect((await signOn(company, person)).reply.body.message).toMatch(/too many/);
    expect(await membersOf(company)).toContainEqual([person.email, 'editor']);
  });

  test('groups never take the last owner', async () => {
    const company = await companyWithSignOn(byGroups);
    const owner = company.hire({ email: company.email, groups: ['all'] });
    expect((await signOn(company, owner)).session.vendor.role).toBe('owner');
    owner.groups = [];
    expect((await signOn(company, owner)).reply.status).toBe(403);
    expect(await membersOf(company)).toEqual([[company.email, 'owner']]);
  });

  test('without groups, an invitation or the team decides the role', async () => {
    const company = await companyWithSignOn({ defaultRole: null });
    const person = company.hire();
    expect((await signOn(company, person)).reply.status).toBe(403);

    await invite(company, person.email, 'editor');
    const { session } = await signOn(company, person);
    expect(session.vendor.role).toBe('editor');
    expect(ok(await company.call('GET /api/team/invitations'))).toEqual([]);

    const params = { memberId: session.account.id };
    ok(
      await company.call('PATCH /api/team/members/:memberId', { params, body: { role: 'viewer' } }),
    );
    expect((await signOn(company, person)).session.vendor.role).toBe('viewer');
  });

  test('an address that the provider does not vouch for takes a mailed code, and silence does not', async () => {
    const company = await companyWithSignOn();
    const outcomeFor = async (claims) =>
      ok(await (await leaveFor(company, company.hire(claims))).finish()).outcome;
    expect(await outcomeFor({ email_verified: undefined })).toBe('signed_in');
    expect(await outcomeFor({ email_verified: false })).toBe('needs_code');
    expect((await signOn(company, company.hire({ email_verified: false }))).session.vendor.id).toBe(
      company.id,
    );
  });
});

describe('an identity', () => {
  test('is its subject, whatever address it comes with', async () => {
    const company = await companyWithSignOn();
    const person = company.hire();
    const { account } = (await signOn(company, person)).session;
    person.email = company.email;
    expect((await signOn(company, person)).session).toMatchObject({
      account,
      vendor: { role: 'viewer' },
    });
  });

  test('is nothing at a domain that the company has not proved', async () => {
    const [company, other] = [await companyWithSignOn(), await companyWithSignOn()];
    ok(await company.call('POST /api/sign-on/domains', { body: { domain: other.domain } }));
    for (const email of [other.email, newAddress(), `sam@sub.${company.domain}`]) {
      expect((await signOn(company, company.hire({ email }))).reply.body.message).toMatch(
        /not at a domain/,
      );
    }
  });

  test('cannot enter an account by asserting its address, but can with its mailbox and second factor', async () => {
    const company = await companyWithSignOn();
    const { nextCode } = await enrol(company);
    const { call, finish } = await leaveFor(company, company.hire({ email: company.email }));
    for (let time = 0; time < 2; time++)
      expect(ok(await finish())).toEqual({ outcome: 'needs_code', email: company.email });
    expect((await call('GET /api/auth/session')).status).toBe(401);

    await prove(call, company.email, 'sign_in');
    expect(refusalOf(await finish())).toBe('401 second_factor_required');
    expect(await service.db('signOnIdentities').where({ vendorId: company.id })).toEqual([]);
    expect(ok(await finish({ secondFactorCode: nextCode() })).outcome).toBe('signed_in');
    expect(await lastEvent('sign-on.linked', ({ email }) => email === company.email)).toBeDefined();

    const impostor = await leaveFor(company, company.hire({ email: company.email }), call);
    expect(ok(await impostor.finish()).outcome).toBe('needs_code');
  });

  test('is linked without a code in a browser that is signed in to the account', async () => {
    const company = await companyWithSignOn();
    const { finish } = await leaveFor(
      company,
      company.hire({ email: company.email }),
      company.call,
    );
    expect(ok(await finish()).outcome).toBe('signed_in');
    expect(await sessionOf(company.call)).toMatchObject({
      signedOnWith: 'company',
      vendor: { role: 'owner' },
    });
  });

  test("is forgotten when the account moves to an address that is not the company's", async () => {
    const company = await companyWithSignOn();
    await signOn(company, company.hire({ email: company.email }));
    const newEmail = newAddress();
    await prove(company.call, newEmail);
    ok(
      await company.call('POST /api/update-vendor-email', {
        body: { vendorId: company.id, newEmail },
      }),
    );
    expect(await service.db('signOnIdentities').where({ vendorId: company.id })).toEqual([]);
  });
});

describe("a company's provider", () => {
  test("opens none of the account's other companies, and changes no way into them", async () => {
    const company = await companyWithSignOn();
    const person = company.hire();
    const own = await newCompany({ email: person.email });
    const { call, session } = await signOn(company, person);
    expect(session.vendor.id).toBe(company.id);
    expect(ok(await call('GET /api/auth/companies')).map(({ id }) => id)).toEqual([company.id]);
    expect(ok(await call('POST /api/get-vendor-by-email', { body: person })).id).toBe(company.id);
    const secret = call.cookies.get('attestry_session');
    const resolved = ok(
      await service.internal('POST /internal/sessions/resolve', { body: { secret } }),
    );
    expect(resolved.signIn.closedVendorIds).toEqual([own.id]);
    expect(JSON.stringify([session, resolved.signIn.session])).not.toContain(own.id);

    ok((await confirmAtProvider(call, person)).reply);
    const [token, newEmail] = [
      await invite(await newCompany(), person.email, 'viewer'),
      newAddress(),
    ];
    await prove(call, newEmail);
    for (const [route, input] of [
      ['POST /api/auth/companies/:vendorId/activate', own],
      ['POST /api/auth/companies', { body: {} }],
      ['POST /api/team/join', { body: { token } }],
      ['POST /api/auth/second-factor/setup', { body: {} }],
      ['POST /api/auth/second-factor/confirm', { body: { secondFactorCode: '123456' } }],
      ['POST /api/auth/second-factor/disable', { body: { secondFactorCode: '123456' } }],
      ['POST /api/update-vendor-email', { body: { vendorId: company.id, newEmail } }],
    ]) {
      expect([route, refusalOf(await call(route, input))]).toEqual([
        route,
        '403 own_sign_in_required',
      ]);
    }

    expect(ok(await call('GET /api/auth/sign-ins'))).toHaveLength(1);
    ok(await call('POST /api/auth/sign-ins/end-others'));
    expect((await sessionOf(own.call)).vendor.id).toBe(own.id);

    // Without its company it falls back on no other.
    ok(await call('POST /api/team/leave'));
    expect((await call('GET /api/auth/session')).status).toBe(401);
  });

  test("never opens an account's admin role", async () => {
    const company = await companyWithSignOn();
    await service.db('accounts').where({ email: company.email }).update({ isAdmin: true });
    const { call, session } = await signOn(
      company,
      company.hire({ email: company.email, groups: ['admins'] }),
    );
    expect(session).toMatchObject({ isAdmin: false, vendor: { id: company.id } });
    expect((await call('GET /api/admin/stats')).status).toBe(403);
  });

  test('is asked again in place of the password, and must name the same person, freshly', async () => {
    const company = await companyWithSignOn();
    const owner = company.hire({ email: company.email });
    const { call } = await signOn(company, owner);
    const remove = () =>
      call('POST /api/company/deletion', { body: { editCode: company.editCode } });
    expect(refusalOf(await remove())).toBe('403 confirmation_required');

    service.clock.advance(minutes(1));
    await prove(call, company.email, 'confirmation');
    expect(refusalOf(await call('POST /api/auth/confirmation'))).toBe('403 sign_on_required');
    expect((await confirmAtProvider(call, company.hire())).reply.body.message).toMatch(
      /not the person/,
    );
    for (const auth_time of [undefined, Math.floor(Date.now() / 1000) - 3600]) {
      outside.provider.forgery = { claims: { auth_time } };
      expect(refusalOf((await confirmAtProvider(call, owner)).reply)).toBe('403 sign_on_refused');
    }
    outside.provider.forgery = undefined;
    const elsewhere = await visit(call, owner, 'POST /api/auth/sign-on/confirmation');
    expect(refusalOf(await elsewhere.finish({}, browser()))).toBe('403 sign_on_expired');
    expect(refusalOf(await remove())).toBe('403 confirmation_required');

    const { url, reply } = await confirmAtProvider(call, owner);
    expect([url.searchParams.get('prompt'), ok(reply).outcome]).toEqual(['login', 'confirmed']);
    expect((await remove()).status).toBe(202);
  });
});

describe('required sign-on', () => {
  async function requiring() {
    const company = await companyWithSignOn();
    const person = company.hire();
    const [call, editCode] = [browser(), 'a long enough password'];
    const token = await invite(company, person.email, 'owner');
    const body = { token, password: editCode, firstName: 'Alex', lastName: 'Roe' };
    ok(await call('POST /api/team/join/sign-up', { body }));
    const apiToken = ok(
      await call('POST /api/tokens', { body: { name: 'Script', scope: 'read' } }),
    ).token;

    const factor = await enrol(company);
    const ownerId = (await sessionOf(company.call)).account.id;
    ok(await setMode(company, 'required', ownerId));
    return {
      company,
      factor,
      ownerId,
      person,
      apiToken,
      member: { call, email: person.email, editCode },
    };
  }

  async function expectShutOut(call, company) {
    expect(await sessionOf(call)).toMatchObject({
      vendor: null,
      signOnRequired: { company: { id: company.id } },
    });
    expect(refusalOf(await call('GET /api/team/members'))).toBe('403 sign_on_required');
    const body = { name: 'Mine', scope: 'read' };
    expect(refusalOf(await call('POST /api/tokens', { body }))).toBe('403 sign_on_required');
  }

  test('shuts out an earlier sign-in, a password, a mailed code, a recovery and an invitation', async () => {
    const { company, member, person } = await requiring();
    const { email } = member;
    await expectShutOut(member.call, company);

    const byPassword = browser();
    ok(await signIn(member, byPassword));
    await expectShutOut(byPassword, company);
    await expectShutOut((await continueAs(email)).call, company);

    const [recovering, editCode] = [browser(), 'another long password'];
    await prove(recovering, email, 'edit_code_recovery');
    ok(
      await recovering('POST /api/update-edit-code', {
        body: { vendorId: company.id, newEditCode: editCode },
      }),
    );
    ok(await signIn({ email, editCode }, recovering));
    await expectShutOut(recovering, company);
    await expectShutOut((await addColleague(company, 'editor')).call, company);

    const { call } = await signOn(company, person);
    ok(await call('POST /api/tokens', { body: { name: 'Mine', scope: 'read' } }));
    await expectShutOut(recovering, company);
  });

  test("leaves the account's other companies open", async () => {
    const { company, member } = await requiring();
    const own = ok(await member.call('POST /api/auth/companies', { body: {} }));
    expect((await sessionOf(member.call)).vendor.id).toBe(own.id);
    ok(await member.call('POST /api/auth/companies/:vendorId/activate', company));
    await expectShutOut(member.call, company);
  });

  test('lets the one emergency owner in, for as long as they have a second factor', async () => {
    const { company, factor, ownerId, member, person } = await requiring();
    const memberId = (await sessionOf(member.call)).account.id;
    for (const unfit of [undefined, memberId]) {
      expect((await setMode(company, 'required', unfit)).body.fields).toHaveProperty(
        'emergencyOwnerId',
      );
    }
    const other = await signOn(company, person);
    const params = { memberId: ownerId };
    expect(refusalOf(await other.call('DELETE /api/team/members/:memberId', { params }))).toBe(
      '409 emergency_owner',
    );
    const demotion = { params, body: { role: 'viewer' } };
    expect(refusalOf(await other.call('PATCH /api/team/members/:memberId', demotion))).toBe(
      '409 emergency_owner',
    );
    await enrol(member);
    await expectShutOut(member.call, company);

    outside.provider.outage = 'refusing';
    const call = browser();
    ok(
      await signIn(
        { email: company.email, editCode: company.editCode, secondFactorCode: factor.nextCode() },
        call,
      ),
    );
    ok(await connect({ call }));
    expect(ok(await setMode({ call }, 'optional')).emergencyOwnerId).toBeNull();
    expect((await sessionOf(member.call)).vendor.id).toBe(company.id);
  });

  test('shuts out an emergency owner who turns their second factor off', async () => {
    const { company, factor } = await requiring();
    const body = { editCode: company.editCode, secondFactorCode: factor.nextCode() };
    ok(await company.call('POST /api/auth/second-factor/disable', { body }));
    await expectShutOut(company.call, company);
  });

  test('keeps an API token working only for a month after its holder last signed on', async () => {
    const { company, person, apiToken: secret } = await requiring();
    const opens = async () =>
      ok(await service.internal('POST /internal/tokens/resolve', { body: { secret } })).bearer
        .session.vendor?.id;
    expect(await opens()).toBeUndefined();
    await signOn(company, person);
    service.clock.advance(days(29));
    expect(await opens()).toBe(company.id);
    service.clock.advance(days(2));
    expect(await opens()).toBeUndefined();
  });
});
