import { hashSecret, newId, newSecret } from '@attestry/service-kit';
import { admin, newAddress, ok, serviceUnderTest } from '@attestry/service-kit/testing';
import { URI } from 'otpauth';
import { start } from '../start';

export { newAddress, ok };

export const adminLogin = { email: 'admin@attestry.test', editCode: 'an-admin-code-for-tests' };

export const companyForm = (fields = {}) => ({
  email: newAddress(),
  companyName: `Company ${newId()}`,
  industry: 'Technology',
  website: 'https://company.test',
  description: 'We make scheduling software for clinics.',
  location: 'Leeds',
  ...fields,
});

/** svc-vendors for the tests of one file, with the steps that most of them begin with. */
export function vendorsUnderTest(moreSettings = () => ({})) {
  const service = serviceUnderTest('vendors', start, {
    env: async () => ({
      ENCRYPTION_KEY: newSecret(),
      ADMIN_EMAIL: adminLogin.email,
      ADMIN_CODE: adminLogin.editCode,
      ...(await moreSettings()),
    }),
  });

  /** Calls as one browser at an address of its own would, through a gateway played here. */
  function browser(cookies = new Map(), ip = newId()) {
    async function call(route, input) {
      const [secret = '', proof] = [cookies.get('attestry_session'), cookies.get('attestry_proof')];
      const { signIn } = ok(
        await service.internal('POST /internal/sessions/resolve', { body: { secret } }),
      );
      const { account, isAdmin, vendor, secondFactorRequiredBy, signOnRequired } =
        signIn?.session ?? {};

      const reply = await service.as({
        ip,
        account: signIn && {
          id: account.id,
          email: account.email,
          isAdmin,
          signInId: signIn.id,
          signedInAt: signIn.signedInAt,
        },
        company: vendor ? { id: vendor.id, role: vendor.role } : null,
        proofHolder: proof ? hashSecret(proof) : null,
        lacksSecondFactor: !!secondFactorRequiredBy,
        lacksSignOn: { admin: !!signOnRequired?.admin, company: !!signOnRequired?.company },
      })(route, input);

      for (const header of reply.headers.getSetCookie())
        cookies.set(...header.split(';')[0].split('='));
      return reply;
    }
    return Object.assign(call, { cookies });
  }

  const lastEvent = async (type, matches) => (await service.published(type)).findLast(matches);

  async function mailedCode(call, email, purpose = 'email_verification') {
    ok(await call('POST /api/send-otp', { body: { email, purpose } }));
    return (await lastEvent('verification-code.issued', (event) => event.email === email)).code;
  }

  async function prove(call, email, purpose = 'email_verification') {
    const otpCode = await mailedCode(call, email, purpose);
    ok(await call('POST /api/verify-otp', { body: { email, purpose, otpCode } }));
  }

  /** A pending company. `call` is its owner's browser, and `params` names it in any route. */
  async function newCompany(fields) {
    const [call, body] = [browser(), companyForm(fields)];
    await prove(call, body.email);
    const created = ok(await call('POST /api/vendors', { body }));
    return { ...created, call, params: { vendorId: created.id, uniqueId: created.uniqueId } };
  }

  const asAdmin = service.as(admin());

  async function listedCompany(fields) {
    const company = await newCompany(fields);
    ok(await asAdmin('POST /api/admin/vendors/:vendorId/approve', company));
    return company;
  }

  const signIn = (body, call = browser()) => call('POST /api/vendors/verify-edit-code', { body });

  /** Signs in by a mailed code, which makes an account without a password if there is none. */
  async function continueAs(email = newAddress(), call = browser()) {
    await prove(call, email, 'sign_in');
    ok(await call('POST /api/auth/continue', { body: { email, name: 'Sam Doe' } }));
    return { call, email };
  }

  /** Returns the token of the mailed link. */
  async function invite({ call }, email, role) {
    ok(await call('POST /api/team/invitations', { body: { email, role } }));
    return (await lastEvent('team.invited', (event) => event.email === email)).token;
  }

  /** A new account in the company. `params` names the member in any route. */
  async function addColleague(company, role) {
    const [call, email, password] = [browser(), newAddress(), newId()];
    const token = await invite(company, email, role);
    const body = { token, password, firstName: 'Alex', lastName: 'Roe' };
    ok(await call('POST /api/team/join/sign-up', { body }));
    const memberId = ok(await call('GET /api/auth/session')).account.id;
    return { call, email, editCode: password, params: { memberId } };
  }

  /** Turns on a second factor. `nextCode` waits for a code that has not been used. */
  async function enrol({ call, editCode }) {
    const setup = ok(await call('POST /api/auth/second-factor/setup', { body: { editCode } }));
    function nextCode() {
      service.clock.advance(30_000);
      return URI.parse(setup.uri).generate({ timestamp: service.clock.now().getTime() });
    }
    const body = { secondFactorCode: nextCode() };
    return {
      ...setup,
      ...ok(await call('POST /api/auth/second-factor/confirm', { body })),
      nextCode,
    };
  }

  return {
    continueAs,
    invite,
    addColleague,
    enrol,
    service,
    browser,
    lastEvent,
    mailedCode,
    prove,
    newCompany,
    listedCompany,
    asAdmin,
    signIn,
  };
}

export const scoreEvent = (vendorId, version, overallScore, letterGrade) => ({
  vendorId,
  version,
  overallScore,
  letterGrade,
  riskLevel: 'Low',
  assessedAt: new Date().toISOString(),
  assessments: [{ id: 'encryption', domain: 'Encryption', domainScore: overallScore }],
  achievements: [],
});

export const documentEvent = (vendorId, fields = {}) => ({
  documentId: newId(),
  version: 1,
  vendorId,
  assessmentId: null,
  title: 'Policy',
  category: 'security_policy',
  fileName: 'policy.pdf',
  fileSize: 1000,
  issuer: null,
  issueDate: null,
  expiryDate: null,
  visibility: 'public',
  uploadedAt: new Date().toISOString(),
  deleted: false,
  ...fields,
});

/** A reply's status, with its error code if it has one. */
export const refusalOf = ({ status, body }) => [status, body?.code].join(' ').trim();
