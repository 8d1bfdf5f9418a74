import { addDays } from '@attestry/contracts';
import { newId } from '@attestry/service-kit';
import { member, ok, serviceUnderTest } from '@attestry/service-kit/testing';
import { questionsOf, securityAssessment } from '../questionnaires/definitions/catalog';
import { start } from '../start';

/** `responses` for the questions that `choose`, given each one's id, has an answer to. */
export function responsesOf(choose) {
  const responses = {};
  for (const { id, domainId } of questionsOf(securityAssessment)) {
    const value = choose(id);
    if (value) responses[domainId] = { ...responses[domainId], [id]: value };
  }
  return responses;
}

/** The service under test, a stand-in for svc-vendors, and the steps that tests begin with. */
export function assessmentsUnderTest(env = {}) {
  const companies = [];
  const members = [];
  const neighbours = {
    'GET /internal/host-company': () => ({ host: null }),
    'GET /internal/companies/:vendorId/members': ({ params }) =>
      members
        .filter(({ company }) => company.id === params.vendorId)
        .map(({ account }) => ({ accountId: account.id, email: account.email, role: 'owner' })),
    'POST /internal/companies/lookup': ({ body }) =>
      companies.filter(({ id, uniqueId }) => body.ids.includes(id) || body.ids.includes(uniqueId)),
    'POST /internal/listed-companies/find': ({ body: { ids, hosts } }) =>
      companies
        .filter(({ status }) => status === 'listed')
        .map((facts) => ({ website: null, partners: [], ...facts }))
        .filter(({ id, website }) => ids.includes(id) || hosts.some((it) => website?.includes(it))),
  };
  const service = serviceUnderTest('assessments', start, { env, neighbours });

  /** A person whose `call` sends requests, and whose `on(id)` has each step of an assessment. */
  function person(caller, facts) {
    const call = service.as(caller);
    members.push(caller);
    const step = (method, assessmentId, action) => (body, headers) =>
      call(`${method} /api/risk-assessments/:assessmentId${action}`, {
        params: { assessmentId },
        body,
        headers,
      });
    const on = (id) => ({
      read: step('GET', id, ''),
      invite: step('POST', id, '/invite'),
      link: step('POST', id, '/link'),
      extend: step('POST', id, '/extend'),
      cancel: step('POST', id, '/cancel'),
      decline: step('POST', id, '/decline'),
      start: step('PATCH', id, '/start'),
      save: step('PATCH', id, '/progress'),
      complete: step('PATCH', id, '/complete'),
    });
    return {
      id: facts.id,
      accountId: caller.account.id,
      email: caller.account.email,
      facts,
      call,
      on,
    };
  }

  function company({ email = undefined, ...changes } = {}) {
    const caller = member({ email });
    const facts = {
      id: caller.company.id,
      uniqueId: newId(),
      companyName: `Company ${newId()}`,
      industry: 'Technology',
      status: 'pending',
      mailDomain: caller.account.email.split('@')[1],
      contactEmail: caller.account.email,
      invitationLimitLifted: false,
      ...changes,
    };
    companies.push(facts);
    return person(caller, facts);
  }

  const colleague = ({ id, facts }, role) => person(member({ vendorId: id, role }), facts);

  const inDays = (count) => addDays(service.clock.now().toISOString().slice(0, 10), count);

  const create = (buyer, fields, headers) =>
    buyer.call('POST /api/risk-assessments', {
      body: {
        targetCompanyName: 'Acme',
        targetContactName: 'Sam Doe',
        targetContactEmail: 'sam@unknown.test',
        dueDate: inDays(30),
        ...fields,
      },
      headers,
    });

  async function invited({ buyer = company(), supplier = company(), ...fields } = {}) {
    const { id } = ok(await create(buyer, { targetContactEmail: supplier.email, ...fields }));
    ok(await buyer.on(id).invite());
    return { id, buyer, supplier, asBuyer: buyer.on(id), asSupplier: supplier.on(id) };
  }

  async function started(options) {
    const assessment = await invited(options);
    ok(await assessment.asSupplier.start());
    return assessment;
  }

  async function completed(choose, options) {
    const assessment = await started(options);
    ok(await assessment.asSupplier.complete({ responses: responsesOf(choose) }));
    return assessment;
  }

  const eventsAbout = async (id, type) =>
    (await service.published(type)).filter(({ assessmentId }) => assessmentId === id);

  return {
    service,
    neighbours,
    company,
    colleague,
    inDays,
    create,
    invited,
    started,
    completed,
    eventsAbout,
  };
}
