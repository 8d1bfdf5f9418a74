import { member, serviceUnderTest } from '@attestry/service-kit/testing';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { start } from '../start';

/** The service, a stand-in for svc-vendors, and an assessment between two new companies. */
export function notifyUnderTest(env = {}) {
  const people = [];
  const recipients = (matches) =>
    people.filter(matches).map(({ account, company }) => ({
      accountId: account.id,
      email: account.email,
      role: company.role,
    }));
  const service = serviceUnderTest('notify', start, {
    env,
    neighbours: {
      'GET /internal/companies/:vendorId/members': ({ params }) =>
        recipients(({ company }) => company.id === params.vendorId),
      'POST /internal/accounts/lookup': ({ body }) => ({
        account: recipients(({ account }) => account.email === body.email)[0] ?? null,
      }),
      'POST /internal/companies/lookup': ({ body }) =>
        body.ids.map((id) => ({
          ...{ id, uniqueId: 'acme', companyName: 'Acme', industry: null, status: 'listed' },
          ...{ mailDomain: 'acme.test', contactEmail: null, invitationLimitLifted: false },
        })),
    },
  });

  function exchange() {
    const [buyer, supplier] = [member(), member()];
    people.push(buyer, supplier);
    const notice = {
      assessmentId: 'a1',
      requestorVendorId: buyer.company.id,
      requestorCompanyName: 'Example Bank',
      targetVendorId: supplier.company.id,
      targetCompanyName: 'Acme',
      targetContactName: 'Sam Doe',
      targetContactEmail: supplier.account.email,
      dueDate: '2027-03-01',
      ...{ finalScore: 80, overallGrade: 'B', overdue: false, notes: null, message: null },
      ...{ token: 'secret-token', invitationId: 'i1' },
      ...{ requestorMailDomain: 'bank.test', requestorReviewed: true },
    };
    const happen = (type, fields, options) =>
      service.deliver(type, { ...notice, ...fields }, options);
    return { buyer, supplier, happen };
  }

  async function mailsTo(address) {
    const folder = join(service.dataDir, 'mail');
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    const all = await Promise.all(
      names.map((name) => PostalMime.parse(readFileSync(join(folder, name)))),
    );
    return all.filter(({ to }) => to[0].address === address);
  }

  async function pass(milliseconds) {
    service.clock.advance(milliseconds);
    await service.settle();
  }

  return { service, exchange, mailsTo, pass };
}
