import { hashSecret, newId, newSecret } from '@attestry/service-kit';
import { admin, newAddress, ok, serviceUnderTest } from '@attestry/service-kit/testing';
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
export function vendorsUnderTest() {
  const service = serviceUnderTest('vendors', start, {
    env: {
      ENCRYPTION_KEY: newSecret(),
      ADMIN_EMAIL: adminLogin.email,
      ADMIN_CODE: adminLogin.editCode,
    },
  });

  /** Calls as one browser at an address of its own would, through a gateway played here. */
  function browser(cookies = new Map(), ip = newId()) {
    async function call(route, input) {
      const [secret = '', proof] = [cookies.get('attestry_session'), cookies.get('attestry_proof')];
      const { signIn } = ok(
        await service.internal('POST /internal/sessions/resolve', { body: { secret } }),
      );
      const { account, isAdmin, vendor } = signIn?.session ?? {};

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

  return {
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
