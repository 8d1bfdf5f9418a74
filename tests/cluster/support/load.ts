import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { newAddress, pdfWith, unique } from '../../support/site';

// With these, each kind of work stops by itself, and stays within a company's quotas.
const rounds = 180;
const pause = 1000;
const partnersEach = 45;

/** Each kind of work does its round, and returns a check that what it was told still holds. */
async function kindsOfWork(site, invited) {
  const [vendor, buyer] = await Promise.all([site.listedCompany(), site.newCompany()]);
  const others = await Promise.all(
    Array.from({ length: rounds / partnersEach }, () => site.newCompany()),
  );
  const params = { assessmentId: (await site.invite(buyer, vendor.email)).id };
  await site.answerAssessment(vendor, params.assessmentId, () => undefined);
  const [[domain, answers]] = Object.entries(await site.answers('security_profile', () => 'Yes'));
  const questions = Object.entries(await site.answers('security_assessment', () => 'Yes')).flatMap(
    ([, responses]) => Object.keys(responses),
  );

  return {
    async upload(round) {
      const bytes = pdfWith([`Policy ${round}`]);
      const { id } = await vendor.client.call('POST /api/vendors/:vendorId/documents', {
        params: { vendorId: vendor.id },
        body: { category: 'security_policy', title: `Policy ${round}` },
        file: { name: 'policy.pdf', bytes },
      });
      // A second version, so that the order of a document's events matters.
      await vendor.client.call('PATCH /api/documents/:documentId', {
        params: { documentId: id },
        body: { title: `Policy ${round}, revised` },
      });
      return async () => {
        const read = { params: { documentId: id } };
        const download = await vendor.client.call('GET /api/documents/:documentId/download', read);
        expect(Buffer.from(download).equals(bytes)).toBe(true);
      };
    },

    async invite() {
      const address = newAddress();
      const { id } = await site.sendAssessment(buyer, {
        targetCompanyName: unique('Supplier '),
        targetContactName: 'Sam Doe',
        targetContactEmail: address,
      });
      invited.push({ id, address });
      return async () => {
        const read = { params: { assessmentId: id } };
        const sent = await buyer.client.call('GET /api/risk-assessments/:assessmentId', read);
        expect(sent).toMatchObject({ status: 'invited', delivery: { status: 'sent' } });
        const mails = await site.mailbox.allTo(address);
        expect(mails.filter(({ subject }) => !subject.startsWith('Reminder'))).not.toEqual([]);
      };
    },

    async comment(round) {
      const question = questions[round % questions.length];
      const body = { comments: { [question]: String(round) } };
      await vendor.client.call('PATCH /api/risk-assessments/:assessmentId/progress', {
        params,
        body,
      });
      return async () => {
        const read = await vendor.client.call('GET /api/risk-assessments/:assessmentId', {
          params,
        });
        const { comment } = read.answers.find(({ questionId }) => String(questionId) === question);
        // A later round may have written over it.
        expect(Number(comment)).toBeGreaterThanOrEqual(round);
      };
    },

    async score(round) {
      const value = ['Yes', 'No', 'Partially'][round % 3];
      await vendor.client.call('POST /api/vendors/:vendorId/assessment', {
        params: { vendorId: vendor.id },
        body: {
          domain,
          responses: Object.fromEntries(Object.keys(answers).map((id) => [id, value])),
        },
      });
    },

    async partner(round) {
      const { id: vendorId, client } = others[round % others.length];
      const body = { vendorId, partnerName: `Partner ${round}` };
      const { id } = await client.call('POST /api/vendor-partners', { body });
      return async () => {
        const read = { params: { vendorId } };
        const { items } = await client.call('GET /api/vendors/:vendorId/partners', read);
        expect(items.map((partner) => partner.id)).toContain(id);
      };
    },

    async browse() {
      const visitor = site.visitor();
      await visitor.call('GET /api/vendors', { query: { search: vendor.companyName } });
      const page = await (await fetch(`${site.origin}/search`)).text();
      const [, script] = /"(\/assets\/public\/[^"]+\.js)"/.exec(page);
      const reply = await fetch(site.origin + script);
      await reply.arrayBuffer();
      if (!reply.ok) throw new Error(`${script} gave ${reply.status}`);
    },
  };
}

/** Steady work of every kind through the gateway. It records each failure and each acknowledgement. */
export async function startLoad(site) {
  const invited = [];
  const kinds = await kindsOfWork(site, invited);
  const [checks, failures] = [[], []];
  const successes = Object.fromEntries(Object.keys(kinds).map((kind) => [kind, 0]));
  let isStopping = false;

  const workers = Object.entries(kinds).map(async ([kind, work]) => {
    for (let round = 0; round < rounds && !isStopping; round++) {
      try {
        const check = await work(round);
        if (check) checks.push(check);
        successes[kind]++;
      } catch (error) {
        failures.push(`${kind}: ${error.message} ${error.cause?.code ?? ''}`.trim());
      }
      await sleep(pause);
    }
  });

  return {
    invited,
    checks,
    failures,

    /** Resolves once every kind of work has succeeded again. */
    async flowing() {
      const before = { ...successes };
      const stalled = () => Object.keys(kinds).filter((kind) => successes[kind] === before[kind]);
      await expect.poll(stalled, { timeout: 60_000, intervals: [100] }).toEqual([]);
    },

    async stop() {
      isStopping = true;
      await Promise.all(workers);
    },
  };
}
