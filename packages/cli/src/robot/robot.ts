import { randomBytes } from 'node:crypto';
import type { TokenScope } from '@attestry/contracts';
import type { assessmentFields } from '@attestry/contracts/assessments';
import type { VerificationPurpose } from '@attestry/contracts/catalog';
import type { documentForm } from '@attestry/contracts/documents';
import type { newVendorForm, teamInvitationForm } from '@attestry/contracts/vendors';
import type { z } from 'zod';
import { Client } from './client';
import type { Mailbox } from './mailbox';
import { pdfWith } from './pdf';

/** A company, with its owner signed in on `client`. */
export interface Company {
  id: string;
  uniqueId: string;
  companyName: string;
  email: string;
  editCode: string;
  client: Client;
}

/** Picks an answer by the question's place in the questionnaire, from 0. Undefined skips it. */
export type Choose = (position: number) => string | undefined;

/** Does through the public API what people do through the pages, for the demo and for tests. */
export class Robot {
  constructor(
    readonly origin: string,
    readonly mailbox: Mailbox,
  ) {}

  visitor(): Client {
    return new Client(this.origin);
  }

  async signIn(
    credentials: { email?: string; editCode: string },
    client = this.visitor(),
  ): Promise<Client> {
    const { email, editCode } = credentials;
    await client.call('POST /api/vendors/verify-edit-code', { body: { email, editCode } });
    return client;
  }

  async prove(client: Client, email: string, purpose: VerificationPurpose = 'email_verification') {
    await client.call('POST /api/send-otp', { body: { email, purpose } });
    const otpCode = await this.mailbox.nextCode(email);
    await client.call('POST /api/verify-otp', { body: { email, purpose, otpCode } });
  }

  async register(form: z.input<typeof newVendorForm>): Promise<Company> {
    const client = this.visitor();
    await this.prove(client, form.email);
    const { id, uniqueId, companyName, editCode } = await client.call('POST /api/vendors', {
      body: form,
    });
    return { id, uniqueId, companyName, email: form.email, editCode: editCode ?? '', client };
  }

  /** Returns the invitation, with the token of the mailed link. */
  async inviteColleague({ client }: Company, body: z.input<typeof teamInvitationForm>) {
    const invitation = await client.call('POST /api/team/invitations', { body });
    const { found } = await this.mailbox.next(body.email, /\/join\?token=([\w-]+)/);
    return { ...invitation, token: found };
  }

  /** Returns the same company, with the new colleague's login and sign-in in place of its owner's. */
  async addColleague(
    company: Company,
    form: z.input<typeof teamInvitationForm>,
    names = { firstName: 'Alex', lastName: 'Roe' },
  ): Promise<Company> {
    const { token } = await this.inviteColleague(company, form);
    const [client, password] = [this.visitor(), randomBytes(8).toString('hex')];
    await client.call('POST /api/team/join/sign-up', { body: { ...names, token, password } });
    return { ...company, email: form.email, editCode: password, client };
  }

  /** A script that calls with a new API token of this member's. */
  async withToken({ client }: Company, scope: TokenScope, name = 'Reporting'): Promise<Client> {
    const { token } = await client.call('POST /api/tokens', { body: { name, scope } });
    return new Client(this.origin, token ?? undefined);
  }

  /** Answers by domain id and question id. */
  async answers(questionnaireId: string, choose: Choose) {
    const { domains } = await this.visitor().call('GET /api/questionnaires/:questionnaireId', {
      params: { questionnaireId },
    });
    const responses: Record<string, Record<string, string>> = {};
    let position = 0;

    for (const domain of domains) {
      for (const question of domain.questions) {
        const answer = choose(position++);
        if (answer) responses[domain.id] = { ...responses[domain.id], [question.id]: answer };
      }
    }
    return responses;
  }

  async answerProfile({ id, client }: Company, choose: Choose) {
    for (const [domain, responses] of Object.entries(
      await this.answers('security_profile', choose),
    )) {
      await client.call('POST /api/vendors/:vendorId/assessment', {
        params: { vendorId: id },
        body: { domain, responses },
      });
    }
  }

  upload({ id, client, companyName }: Company, form: z.input<typeof documentForm>) {
    const bytes = pdfWith([form.title, companyName, 'A fictional document, made as an example.']);
    return client.call('POST /api/vendors/:vendorId/documents', {
      params: { vendorId: id },
      body: form,
      file: { name: `${form.title.toLowerCase().replace(/\W+/g, '-')}.pdf`, bytes },
    });
  }

  async sendAssessment({ client }: Company, form: z.input<typeof assessmentFields>) {
    const { id } = await client.call('POST /api/risk-assessments', { body: form });
    return client.call('POST /api/risk-assessments/:assessmentId/invite', {
      params: { assessmentId: id },
    });
  }

  /** Starts it and saves the chosen answers; with all of them chosen, submits it too. */
  async answerAssessment(
    { client }: Company,
    assessmentId: string,
    choose: Choose,
    notes: object = {},
  ) {
    const params = { assessmentId };
    const responses = await this.answers('security_assessment', choose);
    await client.call('PATCH /api/risk-assessments/:assessmentId/start', { params });
    const saved = await client.call('PATCH /api/risk-assessments/:assessmentId/progress', {
      params,
      body: { responses, ...notes },
    });

    if (saved.completedQuestions < saved.totalQuestions) return saved;
    return client.call('PATCH /api/risk-assessments/:assessmentId/complete', { params, body: {} });
  }
}
