import { consumersOf, events } from '@attestry/contracts/events';
import { days, listDeadLetters, minutes, newId, replayDeadLetters } from '@attestry/service-kit';
import {
  admin,
  eventually,
  member,
  ok,
  send,
  serviceUnderTest,
} from '@attestry/service-kit/testing';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { messages } from '../messages';
import { start } from '../start';
import { startFakeSmtp } from '../testing/fake-smtp';

const key = 'a-key-for-the-local-inbox';
const markup = '<img src=x onerror="go()"> & Sons';

let people, isVendorsDown;
const recipient = ({ account, company }) => ({
  accountId: account.id,
  email: account.email,
  role: company?.role,
});
function those(matches) {
  if (isVendorsDown) throw new Error('down');
  return Object.values(people).filter(matches).map(recipient);
}

const service = serviceUnderTest('notify', start, {
  env: { INBOX_KEY: key },
  neighbours: {
    'GET /internal/admins': () => those(({ account }) => account.isAdmin),
    'GET /internal/companies/:vendorId/members': ({ params }) =>
      those(({ company }) => company?.id === params.vendorId),
    'POST /internal/accounts/lookup': ({ body }) => ({
      account: those(({ account }) => account.email === body.email)[0] ?? null,
    }),
    'POST /internal/companies/lookup': ({ body }) =>
      body.ids.map((id) => ({
        id,
        uniqueId: 'acme',
        companyName: markup,
        industry: null,
        status: 'listed',
        mailDomain: 'acme.test',
        contactEmail: null,
        invitationLimitLifted: false,
      })),
  },
});

const folder = () => join(service.dataDir, 'mail');

beforeEach(() => {
  const owner = member();
  const viewer = member({ vendorId: owner.company.id, role: 'viewer' });
  people = { owner, viewer, buyer: member(), admin: admin() };
  isVendorsDown = false;
  rmSync(folder(), { recursive: true, force: true });
});

/** Has every field of every event; an event's contract keeps its own. */
function everyField(type) {
  const [owner, buyer] = [people.owner, people.buyer].map(({ account, company }) => ({
    ...account,
    vendorId: company.id,
  }));
  const each = (value, names) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
  return {
    ...each(markup, 'firstName companyName requesterName requestorCompanyName targetCompanyName'),
    ...each(markup, 'targetContactName requesterCompanyName documentTitle title'),
    ...each(`${markup}\n654321\nsecond line`, 'reason notes message'),
    ...each(newId(), 'editRequestId feedbackId invitationId accessRequestId documentId'),
    ...each(owner.email, 'email oldEmail targetContactEmail'),
    ...each(owner.vendorId, 'vendorId targetVendorId'),
    ...each(buyer.vendorId, 'requestorVendorId requesterVendorId'),
    ...each('buyer.test', 'requestorMailDomain requesterMailDomain'),
    ...each(false, 'requestorReviewed requesterReviewed overdue approved'),
    requesterEmail: buyer.email,
    requesterAccountId: buyer.id,
    newEmail: 'new@acme.test',
    uniqueId: 'acme',
    assessmentId: 'a1',
    code: '012345',
    purpose: 'email_verification',
    token: 'secret-token',
    role: 'editor',
    hasAccount: true,
    type: 'general',
    attachmentId: null,
    dueDate: '2027-03-01',
    expiresAt: '2027-03-01T09:30:00.000Z',
    ...each(markup, 'question owner conditions'),
    ...each('2027-03-01', 'findingDueDate acceptedUntil'),
    from: 'target',
    questionId: 7,
    answer: { from: 'Yes', to: 'No' },
    findingId: 'f1',
    severity: 'high',
    outcome: 'approved_with_conditions',
    shared: true,
    finalScore: 0,
    overallGrade: 'F',
    ...each(markup, 'tokenName newName tier'),
    ...each([markup], 'names titles'),
    ...each(7, 'codesLeft count daysLeft'),
    by: buyer.email,
    buyerVendorId: buyer.vendorId,
    requireSecondFactor: true,
    mode: 'required',
    ...each(markup, 'domain issuer'),
    purgeAt: '2027-03-01T09:30:00.000Z',
    purgedId: owner.vendorId,
    members: [{ accountId: owner.id, email: owner.email, accountDeleted: true }],
    ...each([], 'assessmentIds documentIds'),
    scope: 'read',
    subscribers: [{ email: buyer.email, token: 'leave-token' }],
    ...each(markup, 'customerName assignedBy'),
    ...{ webhookId: 'w1', host: 'hooks.test', failure: 'gone' },
    customerQuestionnaireId: 'file-id',
    ...(type.startsWith('campaign.') && {
      ...{ requestId: 'r1', campaignId: 'c1', supplierId: 's1', supplierName: markup },
      ...{ mailNumber: 1, isReminder: false, enteredByBuyer: false },
      ...{ status: 'affected', previousStatus: null, cve: null },
    }),
    assigneeId: owner.id,
    ownerEmail: owner.email,
    supplierId: 's1',
    isImported: false,
    dates: [{ name: markup, agreement: markup, date: '2027-03-01' }],
    currentUntil: '2027-03-01',
    grade: { from: 'A', to: 'C' },
    ...(type.startsWith('evidence.') && { evidenceScore: { from: 80, to: 20 } }),
  };
}

const deliver = (type, fields, options) =>
  service.deliver(type, { ...everyField(type), ...fields }, options);

const mails = () =>
  Promise.all(
    (existsSync(folder()) ? readdirSync(folder()) : []).map((name) =>
      PostalMime.parse(readFileSync(join(folder(), name))),
    ),
  );

const notificationsOf = async (caller, query) =>
  ok(await service.as(caller)('GET /api/notifications', { query }));

async function afterRetry() {
  service.clock.advance(minutes(6));
  await service.settle();
}

describe('who is told', () => {
  const assessment = '/risk-assessment/a1';
  const finding = `${assessment}?tab=findings&finding=f1`;
  const [dashboard, profile] = ['/dashboard/acme', '/profile/acme'];
  const review = expect.stringMatching(/^\/admin\/vendors\/\w+$/);
  const both = (link) => ({ owner: link, viewer: link });
  // The event, who is mailed, and where each person's notification leads.
  const table = [
    ['verification-code.issued', ['owner'], {}],
    ['signup.requested', ['owner'], {}],
    ['signup.repeated', ['owner'], {}],
    ['account.credential-changed', ['owner'], {}],
    ['account.disabled', ['owner'], {}],
    ['account.enabled', ['owner'], {}],
    ['second-factor.reset', ['owner'], {}],
    ['account.email-changed', ['owner'], {}],
    ['vendor.submitted', ['admin', 'owner'], { admin: review }],
    ['vendor.changes-requested', ['admin'], { admin: review }],
    ['vendor.approved', ['owner', 'viewer'], both(dashboard)],
    ['vendor.delisted', ['owner', 'viewer'], both(dashboard)],
    ['vendor.sent-back', ['owner'], { owner: dashboard }],
    ['vendor.changes-reviewed', ['owner'], { owner: dashboard }],
    ['feedback.submitted', ['admin'], { admin: '/admin?tab=feedback' }],
    ['edit-request.submitted', ['admin'], { admin: '/admin?tab=edit-requests' }],
    ['edit-request.approved', ['buyer', 'owner'], { owner: `${dashboard}/team`, buyer: profile }],
    ['edit-request.rejected', ['buyer'], { buyer: profile }],
    ['edit-request.withdrawn', ['buyer', 'owner'], { owner: `${dashboard}/team`, buyer: profile }],
    ['edit-request.granted', ['buyer', 'owner'], { owner: dashboard, buyer: dashboard }],
    ['assessment.invited', ['owner'], { owner: assessment }],
    ['assessment.reminder-due', ['owner'], { owner: assessment }],
    ['assessment.extended', ['owner'], { owner: assessment }],
    ['assessment.started', ['buyer'], { buyer: assessment }],
    ['assessment.completed', ['buyer'], { buyer: assessment, owner: assessment }],
    ['assessment.declined', ['buyer'], { buyer: assessment }],
    ['assessment.cancelled', ['owner'], { owner: assessment }],
    ['assessment.expired', ['buyer', 'owner'], { buyer: assessment, owner: assessment }],
    ['campaign.asked', ['owner'], { owner: '/campaign/r1' }],
    ['campaign.answered', ['buyer'], { buyer: `${dashboard}/campaigns/c1` }],
    ['review.commented', ['buyer'], { buyer: `${assessment}?at=7` }],
    ['review.amended', ['buyer'], { buyer: `${assessment}?at=7` }],
    ['review.returned', ['owner'], { owner: assessment }],
    ['review.decided', ['owner'], { owner: assessment, buyer: assessment }],
    ...['raised', 'edited', 'resolved', 'reopened', 'due-soon', 'accepted'].map((step) => [
      `finding.${step}`,
      ['owner'],
      { owner: finding },
    ]),
    ['finding.commented', ['buyer'], { buyer: finding }],
    ['finding.acceptance-ending', ['buyer'], { buyer: finding }],
    ['finding.overdue', ['buyer', 'owner'], { buyer: finding, owner: finding }],
    ['finding.acceptance-ended', ['buyer', 'owner'], { buyer: finding, owner: finding }],
    ['assessment.sent-on-schedule', ['buyer'], { buyer: '/risk-assessment?type=sent' }],
    ['supplier.assigned', ['owner'], { owner: `${dashboard}/portfolio/s1` }],
    ['supplier.dates-near', ['owner'], { owner: `${dashboard}/portfolio/s1` }],
    ['evidence.expiring', ['owner'], { owner: `${dashboard}/evidence` }],
    ['evidence.lapsed', ['buyer'], { buyer: `${assessment}?tab=evidence` }],
    ['evidence.profile-fell', ['buyer'], { buyer: profile }],
    [
      'customer-questionnaire.assigned',
      ['owner'],
      { owner: `${dashboard}/customer-questionnaires/file-id?show=mine` },
    ],
    ['webhook.switched-off', ['owner'], { owner: `${dashboard}/webhooks/w1` }],
    ['team.invited', ['owner'], {}],
    ...['joined', 'role-changed', 'member-removed'].map((step) => [
      `team.${step}`,
      ['owner'],
      { owner: `${dashboard}/team` },
    ]),
    ['team.policy-changed', ['owner', 'viewer'], both(`${dashboard}/settings`)],
    ...['enabled', 'disabled', 'codes-replaced', 'recovery-code-used', 'locked'].map((step) => [
      `second-factor.${step}`,
      ['owner'],
      {},
    ]),
    ['sign-on.policy-changed', ['owner', 'viewer'], both(dashboard)],
    ['sign-on.settings-changed', ['owner'], { owner: `${dashboard}/sign-on` }],
    ['sign-on.domain-asked', ['admin'], { admin: review }],
    ['sign-on.domain-decided', ['owner'], { owner: `${dashboard}/sign-on` }],
    ['sign-on.linked', ['owner'], {}],
    ['company.deletion-requested', ['owner', 'viewer'], both(`${dashboard}/data`)],
    ['company.deletion-near', ['owner'], { owner: `${dashboard}/data` }],
    ['company.deletion-undone', ['owner', 'viewer'], both(dashboard)],
    ['company.purged', ['owner'], {}],
    ['company.assessment-withdrawn', ['owner'], {}],
    ['company.assessments-erased', [], {}],
    ['api-token.created', ['owner'], {}],
    ['api-token.expiring', ['owner'], { owner: `${dashboard}/api-tokens` }],
    ['api-token.revoked', ['owner'], { owner: `${dashboard}/api-tokens` }],
    ['document-access.requested', ['owner'], { owner: `${dashboard}/documents?tab=requests` }],
    ['subscription.requested', ['owner'], {}],
    ['subscription.update-posted', ['buyer'], {}],
    ['document-access.shared', ['owner'], { owner: `${profile}?shared=1` }],
    ['document-access.granted', ['buyer'], { buyer: profile }],
    ['document-access.refused', ['buyer'], { buyer: profile }],
    ['document-access.revoked', ['buyer'], { buyer: profile }],
  ];

  it('covers every event that the service consumes', () => {
    const consumed = Object.keys(events).filter((type) => consumersOf(type).includes('notify'));
    expect(table.map(([type]) => type).sort()).toEqual(consumed.sort());
  });

  it.each(table)('%s mails %j, with text kept as text', async (type, mailed, links) => {
    await deliver(type);

    const sent = await mails();
    expect(sent.map(({ to }) => to[0].address).sort()).toEqual(
      mailed.map((name) => people[name].account.email).sort(),
    );
    for (const { subject, text, html } of sent) {
      expect(html).not.toContain('<img');
      expect(html.match(/<a (?![^>]*\?leave=)/g)?.length ?? 0).toBeLessThanOrEqual(1);
      expect(text).not.toMatch(/^\s*654321\s*$/m);
      expect(subject + text).not.toMatch(/undefined|null|&amp;/);
    }
    for (const [name, caller] of Object.entries(people)) {
      const found = (await notificationsOf(caller)).map(({ link }) => link);
      expect([name, ...found]).toEqual(links[name] ? [name, links[name]] : [name]);
    }
  });

  it("never names the product in place of a closed installation's host", async () => {
    const findCompany = async () => ({ uniqueId: 'acme', companyName: 'Acme' });
    // A closed installation has no signup.
    for (const [type] of table.filter(([type]) => type !== 'signup.requested')) {
      for (const message of await messages[type](everyField(type), findCompany)) {
        const subject = message.hostedSubject?.('Example Ltd') ?? message.subject;
        expect(JSON.stringify({ type, ...message, subject })).not.toContain('Attestry');
      }
    }
  });

  it.each(['second-factor.reset', 'second-factor.disabled'])(
    '%s tells an emergency owner to set up another',
    async (type) => {
      await deliver(type, { emergencyOwnerOf: ['Acme'] });
      expect((await mails())[0].text).toContain(
        'You are the emergency owner of Acme. Set up a new second factor',
      );
    },
  );
});

it('keeps from a sign-in the notifications of the companies and the role that it does not open', async () => {
  const { owner, admin: operator } = people;
  await deliver('vendor.approved');
  await deliver('feedback.submitted');
  const closing = (...closedVendorIds) => notificationsOf({ ...owner, closedVendorIds });

  expect(await closing(newId())).toHaveLength(1);
  expect(await closing(owner.company.id)).toEqual([]);
  expect(await notificationsOf({ ...operator, closedVendorIds: [] })).toHaveLength(1);
  const account = { ...operator.account, isAdmin: false };
  expect(await notificationsOf({ ...operator, account, closedVendorIds: [] })).toEqual([]);
});

describe('what mails say', () => {
  it("gives an admin's reason for a deletion, and offers no undoing", async () => {
    await deliver('company.deletion-requested', { adminReason: 'It is a duplicate.' });
    const [{ text }] = await mails();
    expect(text).toContain('It is a duplicate.');
    expect(text).not.toContain('or undo');
  });

  it('gives a subscriber a link to leave, and a mail reader one to post to', async () => {
    await deliver('subscription.update-posted');
    const [{ text, html, headers }] = await mails();
    for (const part of [text, html])
      expect(part).toContain('http://attestry.test/profile/acme/subscription?leave=leave-token');
    expect(Object.fromEntries(headers.map(({ key, value }) => [key, value]))).toMatchObject({
      'list-unsubscribe': '<http://attestry.test/api/subscriptions/leave?token=leave-token>',
      'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
    });
  });

  it('tells of a request for several documents once', async () => {
    const together = { firstRequestId: 'first', titles: ['Audit', 'Pen test'] };
    for (const accessRequestId of ['second', 'first'])
      await deliver('document-access.requested', { accessRequestId, together });
    expect(await mails()).toMatchObject([
      { text: expect.stringContaining('“Audit” and “Pen test”') },
    ]);
  });

  it('tells a supplier nothing of a decision that is not shared', async () => {
    await deliver('review.decided', { shared: false });
    expect(await mails()).toEqual([]);
    expect(await notificationsOf(people.owner)).toEqual([]);
  });

  it.each([
    ['review.decided', { outcome: 'rejected', shared: true }, 'text', /is rejected\./],
    ['finding.resolved', {}, 'subject', /has resolved a finding/],
  ])('names the state after %s as the pages do', async (type, details, part, words) => {
    await deliver(type, details);
    expect((await mails())[0][part]).toMatch(words);
  });

  it('puts a code alone on a line, even while svc-vendors is down', async () => {
    isVendorsDown = true;
    await deliver('verification-code.issued');
    const [{ subject, text }] = await mails();
    expect(text).toMatch(/^012345$/m);
    expect(subject).not.toContain('012345');
  });

  it('invites a stranger with the link, the date and who is asking', async () => {
    const stranger = { targetVendorId: null, targetContactEmail: 'sam@stranger.test' };
    await deliver('assessment.invited', stranger);
    const [{ to, text, html }] = await mails();

    expect(to[0].address).toBe('sam@stranger.test');
    expect(html).toContain('href="http://attestry.test/assessment/secret-token"');
    expect(text).toMatch(/^http:\/\/attestry\.test\/assessment\/secret-token$/m);
    expect(text).toContain('due on Mar 1, 2027');
    expect(text).toContain("buyer.test. This site's admins have not reviewed this company.");
  });

  it.each([
    ['the members of a company chosen without a contact', { targetContactEmail: null }],
    ['the account at an address not yet bound to a company', { targetVendorId: null }],
  ])('invites %s', async (_, fields) => {
    await deliver('assessment.invited', fields);
    expect(await mails()).toMatchObject([{ to: [{ address: people.owner.account.email }] }]);
    expect(await notificationsOf(people.owner)).toHaveLength(1);
  });

  it.each([
    [undefined, ''],
    ['invitation', '&assessment=invitation'],
  ])('links a signup from the invitation %s back to it', async (assessment, query) => {
    await deliver('signup.requested', { assessment });
    expect((await mails())[0].text.split(/\r?\n/)).toContain(
      `http://attestry.test/confirm-email?token=secret-token${query}`,
    );
  });

  it('tells a former owner of a handover', async () => {
    await deliver('edit-request.granted', { role: 'owner', formerOwnerEmails: ['old@acme.test'] });
    const mail = (await mails()).find(({ to }) => to[0].address === 'old@acme.test');
    expect(mail.subject).toContain('has a new owner');
  });

  it('reports a score of 0 as a score', async () => {
    await deliver('assessment.completed');
    expect((await mails())[0].text).toContain('0% of controls in place, grade F');
  });

  it('mails once when only the notification has to be retried', async () => {
    isVendorsDown = true;
    await deliver('assessment.invited');
    expect(await mails()).toHaveLength(1);

    isVendorsDown = false;
    await afterRetry();
    expect(await mails()).toHaveLength(1);
    expect(await notificationsOf(people.owner)).toHaveLength(1);
  });
});

describe('notifications', () => {
  const unread = async (caller) =>
    ok(await service.as(caller)('GET /api/notifications/unread-count')).count;
  const markRead = (caller, { id }) =>
    service.as(caller)('POST /api/notifications/:id/read', { params: { id } });

  it('are listed newest first, and read by each person for themselves', async () => {
    const { owner, viewer } = people;
    await deliver('vendor.approved');
    await deliver('vendor.delisted');
    const [newer, older] = await notificationsOf(owner);
    expect([newer.type, older.type]).toEqual(['vendor.delisted', 'vendor.approved']);

    expect((await markRead(viewer, newer)).status).toBe(404);
    const { readAt } = ok(await markRead(owner, newer));
    expect(await notificationsOf(owner, { unread: true })).toEqual([older]);

    ok(await service.as(owner)('POST /api/notifications/read-all'));
    expect([await unread(owner), await unread(viewer)]).toEqual([0, 2]);
    expect(ok(await markRead(owner, newer)).readAt).toBe(readAt);
  });

  it('are kept for 180 days', async () => {
    await deliver('vendor.approved');
    for (const [wait, left] of [
      [179, 1],
      [2, 0],
    ]) {
      service.clock.advance(days(wait));
      await service.settle();
      expect(await unread(people.owner)).toBe(left);
    }
  });
});

const inbox = (query) => send(service.url, 'GET /inbox', { query });

describe('the local inbox', () => {
  it.each([{}, { key: 'wrong' }, { key, mail: '../mail' }])('is 404 for %j', async (query) => {
    await deliver('verification-code.issued');
    expect((await inbox(query)).status).toBe(404);
  });

  it('says so when it is empty', async () => {
    expect((await inbox({ key })).text).toContain('No mail yet');
  });

  it('opens the newest mail, links to the others, and allows no script', async () => {
    await deliver('verification-code.issued');
    await deliver('assessment.invited');
    const { text, headers } = await inbox({ key, page: 'absurd' });

    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*script)/);
    expect(text).toContain('href="http://attestry.test/assessment/secret-token"');
    expect(text).not.toMatch(/<img|012345</);
    expect(text).toMatch(/>\w{3} \d+, \d{4}, \d+:\d\d\s[AP]M UTC<\/time>/);
    const [, older] = [...text.matchAll(/mail=([^"]+)/g)].map(([, name]) => name);
    expect((await inbox({ key, mail: older })).text).toContain('012345<');
  });
});

describe('through SMTP', () => {
  let smtp;
  beforeAll(async () => {
    smtp = await startFakeSmtp();
    await service.restart({ SMTP_URL: smtp.url, LOG_LEVEL: 'silent' });
  });
  beforeEach(() => Object.assign(smtp, { replies: {}, received: [], tries: 0, connections: 0 }));
  afterAll(() => smtp.stop());

  async function invite() {
    const invitationId = newId();
    await deliver('assessment.invited', { invitationId });
    return async () =>
      (await service.published('invitation.delivery-changed'))
        .filter((report) => report.invitationId === invitationId)
        .map(({ status, version }) => `${version} ${status}`);
  }

  it('has no local inbox, and writes no files', async () => {
    const reports = await invite();
    expect(await reports()).toEqual(['2 sent']);
    expect([smtp.received.length, (await mails()).length]).toEqual([1, 0]);
    expect((await inbox({ key })).status).toBe(404);
  });

  it('reports a failure at the first try, and a success when one follows', async () => {
    smtp.replies.RCPT = '451 try later';
    const reports = await invite();
    expect(await reports()).toEqual(['1 failed']);
    expect(await notificationsOf(people.owner)).toHaveLength(1);

    await afterRetry();
    smtp.replies = {};
    await afterRetry();
    expect(await reports()).toEqual(['1 failed', '2 sent']);
    expect(smtp.received).toHaveLength(1);
    expect(await notificationsOf(people.owner)).toHaveLength(1);
  });

  it('does not retry a permanent refusal', async () => {
    smtp.replies.RCPT = '550 no such user';
    const reports = await invite();
    await afterRetry();
    expect(await reports()).toEqual(['1 failed']);
    expect(smtp.tries).toBe(1);
  });

  it('keeps a mail that a quota refuses as a dead letter, and sends it when replayed', async () => {
    smtp.replies.END = '550 5.4.5 Daily user sending limit exceeded';
    const reports = await invite();
    await service.db('inbox').whereNotNull('dueAt').update({ attempts: 29 });
    await afterRetry();
    expect(await listDeadLetters(service.db)).toMatchObject([
      { type: 'assessment.invited', lastError: expect.stringContaining('Daily user') },
    ]);

    smtp.replies = {};
    await replayDeadLetters(service.db, [], service.clock.now());
    await service.settle();
    expect(await reports()).toEqual(['1 failed', '2 sent']);
    expect(smtp.received).toHaveLength(1);
  });

  it("sends a code at once and another company's mail in its turn, behind many invitations", async () => {
    let accept;
    const accepting = new Promise((resolve) => (accept = resolve));
    smtp.beforeAccepting = (mail) => mail.includes('/assessment/') && accepting;
    const placeOf = (text) => smtp.received.findIndex((mail) => mail.includes(text));

    const deliveries = [];
    async function enqueue(type, fields) {
      const id = newId();
      deliveries.push(deliver(type, fields, { id }));
      await eventually(async () => expect(await service.db('inbox').where({ id })).toHaveLength(1));
    }
    await Promise.all(
      Array.from({ length: 30 }, () => enqueue('assessment.invited', { targetVendorId: newId() })),
    );
    await enqueue('assessment.invited', {
      requestorVendorId: newId(),
      targetContactEmail: 'sam@small.test',
    });
    await enqueue('verification-code.issued');
    await eventually(() => expect(placeOf('verification code')).not.toBe(-1)).finally(accept);

    await Promise.all(deliveries);
    expect(smtp.received).toHaveLength(32);
    expect(placeOf('sam@small.test')).toBeLessThan(12);
    expect(smtp.connections).toBeLessThanOrEqual(4);
    expect(smtp.greeting).toBe('EHLO attestry.test');
  });
});
