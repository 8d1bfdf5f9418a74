import { newAddress, pdfWith } from '../../support/site';

const assessment = '/api/risk-assessments/:assessmentId';

/** A company marks each text that it writes with who is meant to have it after its purge. */
export const marks = {
  nobody: 'mark-for-nobody',
  buyer: 'mark-for-the-buyer',
  /** Written by other companies, and never shown to it. */
  notIts: 'mark-of-a-secret',
};

export const companyName = 'Vanishing Widgets';

const upload = (site, company, title, fields) =>
  site.upload(company, { category: 'security_policy', title, ...fields });

async function askForDocument(site, owner, reader, { title, nda, message }) {
  const { nda: wording } = await owner.client.call('PUT /api/nda', { body: { text: nda } });
  const params = {
    documentId: (await upload(site, owner, title, { visibility: 'on_request' })).id,
  };
  const { id } = await reader.client.call('POST /api/documents/:documentId/requests', {
    params,
    body: { message, acceptedNdaId: wording.id },
  });
  await owner.client.call('POST /api/document-requests/:accessRequestId/grant', {
    params: { accessRequestId: id },
    body: { days: 30 },
  });
  await reader.client.call('GET /api/documents/:documentId/download', { params });
  return params.documentId;
}

async function review(buyer, supplier, assessmentId, { shared, secret, reply, documentId }) {
  const post = ({ client }, step, body) =>
    client.call(`POST ${assessment}/${step}`, { params: { assessmentId }, body });
  await post(buyer, 'messages', { questionId: 1, text: shared });
  await post(buyer, 'messages', { questionId: 1, text: secret, internal: true });
  await post(supplier, 'messages', { questionId: 1, text: reply });
  await post(buyer, 'findings', {
    title: shared,
    severity: 'high',
    owner: 'Security Team',
    dueDate: '2099-12-31',
  });
  await post(buyer, 'evidence', { documentId, verdict: 'accepted', note: secret });
  await post(buyer, 'decisions', { outcome: 'approved', reason: secret });
}

async function keepProfile(site, { company, colleague, admin, buyer }) {
  const { client, id: vendorId } = company;
  await client.call('POST /api/vendor-partners', { body: { vendorId, partnerName: marks.nobody } });
  await site.withToken(company, 'read', marks.nobody);
  await site.inviteColleague(company, { email: `${marks.nobody}@invited.test`, role: 'viewer' });
  await colleague.client.call('POST /api/auth/second-factor/setup', { body: colleague });
  await client.call('POST /api/feedback', {
    body: { type: 'general', title: 'Thanks', description: 'It works well.', email: company.email },
  });

  const policy = await upload(site, company, `${marks.nobody} policy`, { visibility: 'public' });
  await site.catchUp();
  await buyer.client.call('GET /api/vendors/:uniqueId', { params: company });
  await admin.call('GET /api/admin/vendors/:vendorId', { params: { vendorId } });
  for (const reader of [site.visitor(), admin]) {
    await reader.call('GET /api/documents/:documentId/download', {
      params: { documentId: policy.id },
    });
  }
  return policy.id;
}

async function askToEdit(site, admin, about, requesterEmail) {
  await site.visitor().call('POST /api/vendors/:uniqueId/edit-request', {
    params: about,
    body: { requesterName: 'Alex Roe', requesterEmail, reason: `${marks.nobody} needs access` },
  });
  const { items } = await admin.call('GET /api/admin/edit-requests', {
    query: { search: requesterEmail },
  });
  await admin.call('POST /api/admin/edit-requests/:editRequestId/respond', {
    params: { editRequestId: items[0].id },
    body: { status: 'approved' },
  });
}

async function answerBuyer(site, { company, buyer }) {
  const to = {
    targetVendorId: company.id,
    targetCompanyName: companyName,
    targetContactName: 'Vera Vanishing',
  };
  const [completed, returned, drafted] = [
    await site.invite(buyer, company.email, to),
    await site.invite(buyer, company.email, to),
    await site.invite(buyer, company.email, to),
  ].map(({ id }) => id);
  const unopened = await site.invite(buyer, company.email, { targetContactName: 'Vera Vanishing' });

  const cited = await upload(site, company, `${marks.buyer} report`, { visibility: 'private' });
  await site.answerAssessment(company, completed, () => 'Yes', {
    comments: { 1: marks.buyer },
    evidence: { 1: [cited.id] },
  });
  const texts = { shared: 'Please explain', secret: marks.notIts, reply: marks.buyer };
  await review(buyer, company, completed, { ...texts, documentId: cited.id });
  await buyer.client.call('GET /api/documents/:documentId/download', {
    params: { documentId: cited.id },
  });
  await buyer.client.call('PATCH /api/suppliers/:supplierId', {
    params: { supplierId: unopened.supplierId },
    body: { notes: marks.notIts },
  });

  await site.answerAssessment(company, returned, () => 'Yes');
  await buyer.client.call(`POST ${assessment}/return`, {
    params: { assessmentId: returned },
    body: { message: 'Please look again.', dueDate: '2099-12-31' },
  });
  for (const assessmentId of [returned, drafted]) {
    const params = { assessmentId };
    await company.client.call(`PATCH ${assessment}/start`, { params });
    await company.client.call(`PATCH ${assessment}/progress`, {
      params,
      body: { comments: { 2: marks.nobody } },
    });
    await upload(site, company, `${marks.nobody} draft`, { assessmentId });
  }
  return { completed, returned, drafted, unopened, cited: cited.id };
}

async function correctAnswer({ client }) {
  const { items } = await client.call('GET /api/answer-library', {
    query: { source: 'assessment' },
  });
  const params = { libraryAnswerId: items[0].id };
  const { holders } = await client.call('PATCH /api/answer-library/:libraryAnswerId', {
    params,
    body: { value: 'No', comment: marks.nobody },
  });
  await client.call('POST /api/answer-library/:libraryAnswerId/amendments', {
    params,
    body: { assessmentIds: holders.map(({ assessmentId }) => assessmentId), note: marks.buyer },
  });
}

async function assessSupplier(site, { company, supplier }) {
  const { client } = company;
  await client.call('POST /api/suppliers', { body: { name: marks.nobody, tier: 'high' } });
  const schedule = { months: 12, automatic: false, daysToAnswer: 30 };
  await client.call('PUT /api/suppliers/schedule', {
    body: { tiers: [{ ...schedule, tier: 'high', questionnaireId: 'security_assessment' }] },
  });
  const { id: questionnaireId } = await client.call('POST /api/questionnaires', {
    body: { name: marks.nobody, copyOf: 'security_assessment' },
  });
  await client.call('POST /api/questionnaires/:questionnaireId/publish', {
    params: { questionnaireId },
    body: {},
  });

  const to = { targetVendorId: supplier.id, notes: marks.nobody };
  const done = (await site.invite(company, supplier.email, to)).id;
  const open = (await site.invite(company, supplier.email, to)).id;
  await site.answerAssessment(supplier, open, () => undefined, { comments: { 1: marks.notIts } });

  await supplier.client.call(`PATCH ${assessment}/start`, { params: { assessmentId: done } });
  const attached = await supplier.client.call('POST /api/vendors/:vendorId/documents', {
    params: { vendorId: supplier.id },
    body: { category: 'security_policy', title: 'Attachment', assessmentId: done },
    file: { name: 'attachment.pdf', bytes: pdfWith([marks.nobody]) },
  });
  await site.answerAssessment(supplier, done, () => 'Yes', { evidence: { 1: [attached.id] } });
  const texts = { shared: marks.nobody, secret: marks.nobody, reply: marks.nobody };
  await review(company, supplier, done, { ...texts, documentId: attached.id });
  return { done, open };
}

/** One company that uses every feature, as a supplier and as a buyer. */
export async function useEverything(site) {
  const company = await site.listedCompany({
    companyName,
    email: 'vera@vanishing.test',
    description: `${marks.nobody} makes widgets.`,
    website: `https://${marks.nobody}.test`,
  });
  const cast = {
    company,
    admin: await site.admin(),
    buyer: await site.newCompany(),
    supplier: await site.listedCompany(),
    colleague: await site.addColleague(company, { email: newAddress(), role: 'editor' }),
  };
  const { admin, buyer, supplier } = cast;

  // Belongs to two companies, and so keeps their account.
  const consultant = await site.addColleague(supplier, { email: newAddress(), role: 'viewer' });
  const { token } = await site.inviteColleague(company, { ...consultant, role: 'viewer' });
  await consultant.client.call('POST /api/team/join', { body: { token } });

  const policyId = await keepProfile(site, cast);
  await askToEdit(site, admin, company, `${marks.nobody}@asking.test`);
  await askToEdit(site, admin, supplier, cast.colleague.email);
  const mine = { title: `${marks.nobody} test`, nda: marks.nobody, message: marks.nobody };
  await askForDocument(site, company, buyer, mine);
  await askForDocument(site, supplier, company, { ...mine, title: 'Audit', nda: 'Tell no one.' });

  const received = await answerBuyer(site, cast);
  await correctAnswer(company);
  const sent = await assessSupplier(site, cast);
  await site.catchUp();
  return { ...cast, consultant, policyId, received, sent };
}
