// What the tests that are generated from the contracts share: every endpoint, and a valid call to it.
import { endpointsByService } from '@attestry/contracts/api';
import { newAddress, pdfWith, unique } from '../support/site';

export const endpoints = Object.values(endpointsByService)
  .flatMap(Object.entries)
  .map(([route, endpoint]) => ({ route, ...endpoint }));

const file = { name: 'policy.pdf', bytes: pdfWith(['Policy']) };

const upload = async ({ site, member }, visibility) =>
  (await site.upload(member, { category: 'security_policy', title: 'Policy', visibility })).id;

/**
 * For each name of a path parameter, how to make such a thing that is the member's own. An
 * endpoint with a new kind of parameter fails until it has a line here.
 */
const things = {
  vendorId: ({ member }) => member.id,
  uniqueId: ({ member }) => member.uniqueId,
  email: ({ member }) => member.email,
  async questionnaireId({ member }, route) {
    if (route === 'GET /api/questionnaires/:questionnaireId') return 'security_profile';
    const body = exampleOf('POST /api/questionnaires');
    return (await member.client.call('POST /api/questionnaires', { body })).id;
  },
  documentId: (world, route) =>
    upload(world, /\/(requests|nda)$/.test(route) ? 'on_request' : 'public'),

  async assessmentId({ site, member, customer }, route) {
    const isSuppliersStep = /\/(start|progress|complete|decline|prefill)$/.test(route);
    const { id } = await (isSuppliersStep
      ? site.invite(customer, member.email, { targetVendorId: member.id })
      : site.invite(member, newAddress()));
    return id;
  },
  async findingId({ site, member, customer }) {
    const { id: assessmentId } = await site.invite(member, customer.email);
    await site.answerAssessment(customer, assessmentId, () => 'Yes');
    const route = 'POST /api/risk-assessments/:assessmentId/findings';
    const input = { params: { assessmentId }, body: exampleOf(route) };
    return (await member.client.call(route, input)).findings[0].id;
  },
  async libraryAnswerId({ site, member, customer }) {
    const first = async () => (await member.client.call('GET /api/answer-library')).items[0]?.id;
    if (await first()) return first();
    const { id } = await site.invite(customer, member.email);
    await site.answerAssessment(member, id, () => 'Yes');
    return first();
  },
  invitationToken: async ({ site, member }) => (await site.invite(member, newAddress())).token,
  supplierId: async ({ member }) =>
    (await member.client.call('POST /api/suppliers', { body: { name: unique('Supplier ') } })).id,

  async partnerId({ member }) {
    const body = { vendorId: member.id, partnerName: unique('Partner ') };
    return (await member.client.call('POST /api/vendor-partners', { body })).id;
  },
  async ndaId({ member }) {
    const write = (text) => member.client.call('PUT /api/nda', { body: { text } });
    const { nda } = await write(unique('Keep it to yourself. '));
    // Withdrawn again, or every later request for a document would have to accept it.
    await write('');
    return nda.id;
  },
  async accessRequestId(world) {
    const params = { documentId: await upload(world, 'on_request') };
    const { client } = world.customer;
    const { nda } = await client.call('GET /api/documents/:documentId/nda', { params });
    const body = { acceptedNdaId: nda?.id };
    return (await client.call('POST /api/documents/:documentId/requests', { params, body })).id;
  },
  async notificationId({ site, member }) {
    await site.catchUp();
    return (await member.client.call('GET /api/notifications')).items[0].id;
  },
  async signupToken({ site }) {
    const body = { ...exampleOf('POST /api/auth/signup'), email: newAddress() };
    await site.visitor().call('POST /api/auth/signup', { body });
    return (await site.mailbox.next(body.email, /token=([\w-]+)/)).found;
  },
  async editRequestId({ site, member, admin }) {
    const route = 'POST /api/vendors/:uniqueId/edit-request';
    const search = newAddress();
    await site
      .visitor()
      .call(route, { params: member, body: { ...exampleOf(route), requesterEmail: search } });

    const [{ id }] = (await admin.call('GET /api/admin/edit-requests', { query: { search } }))
      .items;
    await admin.call('POST /api/admin/edit-requests/:editRequestId/respond', {
      params: { editRequestId: id },
      body: { status: 'approved' },
    });
    return id;
  },
  async memberId({ site, member }) {
    const { client } = await site.addColleague(member, { email: newAddress(), role: 'viewer' });
    return (await client.call('GET /api/auth/session')).account.id;
  },
  teamInvitationId: async ({ site, member }) =>
    (await site.inviteColleague(member, { email: newAddress(), role: 'viewer' })).id,
  teamToken: async ({ site, member }) =>
    (await site.inviteColleague(member, { email: newAddress(), role: 'viewer' })).token,
  tokenId: async ({ member }) =>
    (await member.client.call('POST /api/tokens', { body: exampleOf('POST /api/tokens') })).id,
  signInId: async ({ site, member }) =>
    (await (await site.signIn(member)).call('GET /api/auth/sign-ins')).items[0].id,
  feedbackId: async ({ site }) =>
    (await site.visitor().call('POST /api/feedback', { body: exampleOf('POST /api/feedback') })).id,
  async attachmentId({ site }) {
    const { id } = await site.visitor().call('POST /api/feedback-attachments', { file });
    await site.visitor().call('POST /api/feedback', {
      body: { ...exampleOf('POST /api/feedback'), attachmentId: id },
    });
    await site.catchUp();
    return id;
  },
};

const exampleOf = (route) => endpoints.find((endpoint) => endpoint.route === route).example;

/** A listed company, another company that deals with it, and an admin. */
export async function createWorld(site) {
  const admin = await site.admin();
  const [member, customer] = [await site.newCompany(), await site.newCompany()];
  await admin.call('POST /api/admin/vendors/:vendorId/approve', {
    params: { vendorId: member.id },
  });
  return { site, member, customer, admin };
}

/** A valid call to the endpoint, about things that belong to `world.member`. */
export async function validInput(world, { route, body, example, upload: isUpload }) {
  const params = {};
  for (const [, name] of route.matchAll(/:(\w+)/g)) {
    if (!things[name]) throw new Error(`Say in ${__filename} how to make a ${name}.`);
    params[name] = await things[name](world, route);
  }

  const fields = { ...example, ...(example?.vendorId && { vendorId: world.member.id }) };
  return { params, body: body && fields, file: isUpload && file };
}

export async function outcomeOf(reply) {
  const text = await reply.text();
  const isJson = reply.headers.get('content-type')?.includes('json');
  return { status: reply.status, text, error: !reply.ok && isJson ? JSON.parse(text) : undefined };
}
