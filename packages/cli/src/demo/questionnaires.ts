import type { draftSection } from '@attestry/contracts/assessments';
import type { z } from 'zod';
import type { Stage } from './stage';

type Sections = z.input<typeof draftSection>[];

const name = 'Data processor review';

const firstVersion: Sections = [
  {
    id: 'data',
    name: 'Our data',
    description: "How you hold our members' data.",
    questions: [
      {
        id: 1,
        reference: 'DAT-1',
        question: 'Is our data encrypted at rest and in transit?',
        mustPass: true,
        weight: 3,
      },
      {
        id: 2,
        reference: 'DAT-2',
        question: 'In which countries is our data stored?',
        kind: 'text',
      },
      {
        id: 3,
        reference: 'DAT-3',
        question: 'Is our data deleted within 30 days of the contract ending?',
        weight: 2,
      },
      {
        id: 4,
        reference: 'DAT-4',
        question: 'Is access to rooms that hold our data logged?',
        notApplicableWhen: 'You have no premises that hold it.',
      },
    ],
  },
  {
    id: 'subprocessors',
    name: 'Subprocessors',
    questions: [
      {
        id: 5,
        reference: 'SUB-1',
        question: 'Does any other company process our data for you?',
        weight: 0,
      },
      {
        id: 6,
        reference: 'SUB-2',
        question: 'Name each one, and what it does.',
        kind: 'text',
        showIf: { questionId: 5, answers: ['Yes'] },
      },
      {
        id: 7,
        reference: 'SUB-3',
        question: 'Do you tell us before you add another?',
        weight: 2,
        showIf: { questionId: 5, answers: ['Yes'] },
      },
    ],
  },
  {
    id: 'incidents',
    name: 'Incidents',
    questions: [
      {
        id: 8,
        reference: 'INC-1',
        question: 'Will you tell us of a breach within 24 hours?',
        mustPass: true,
      },
      {
        id: 9,
        reference: 'INC-2',
        question: 'Have you restored from a backup in the last year?',
        weight: 3,
      },
    ],
  },
];

const secondVersion: Sections = [
  ...firstVersion,
  {
    id: 'models',
    name: 'Machine learning',
    questions: [
      { id: 10, reference: 'ML-1', question: 'Is our data kept out of model training?', weight: 3 },
    ],
  },
];

async function asBuyer(stage: Stage) {
  const buyer = await stage.company('buyer');
  const { items } = await buyer.client.call('GET /api/questionnaires');
  return { buyer, questionnaireId: items.find((own) => own.name === name)?.id ?? '' };
}

export async function writeQuestionnaire(stage: Stage) {
  const { client } = await stage.company('buyer');
  const { id } = await client.call('POST /api/questionnaires', {
    body: { name, domains: firstVersion },
  });
  await client.call('POST /api/questionnaires/:questionnaireId/publish', {
    params: { questionnaireId: id },
    body: {},
  });
}

/** Publishes a second version, and leaves another questionnaire as a draft. */
export async function reviseQuestionnaire(stage: Stage) {
  const {
    buyer: { client },
    questionnaireId,
  } = await asBuyer(stage);
  const params = { questionnaireId };
  await client.call('PUT /api/questionnaires/:questionnaireId/draft', {
    params,
    body: { name, domains: secondVersion },
  });
  await client.call('POST /api/questionnaires/:questionnaireId/publish', { params, body: {} });
  await client.call('POST /api/questionnaires', {
    body: { name: 'Short check for low-risk suppliers', copyOf: 'security_profile' },
  });
}

export async function sendOwn(stage: Stage, key: string) {
  const { buyer, questionnaireId } = await asBuyer(stage);
  const { id: targetVendorId, companyName } = await stage.company(key);
  return stage.robot.sendAssessment(buyer, {
    questionnaireId,
    targetVendorId,
    targetCompanyName: companyName,
    targetContactName: 'Security Team',
    dueDate: stage.date(14),
  });
}

/** A good score that fails a must-pass question. */
export async function answerOwn(stage: Stage, key: string) {
  const params = { assessmentId: (await sendOwn(stage, key)).id };
  const { client } = await stage.company(key);
  await client.call('PATCH /api/risk-assessments/:assessmentId/start', { params });
  await client.call('PATCH /api/risk-assessments/:assessmentId/complete', {
    params,
    body: {
      responses: {
        data: { 1: 'Yes', 3: 'Yes', 4: 'N/A' },
        subprocessors: { 5: 'Yes', 7: 'Yes' },
        incidents: { 8: 'Partially', 9: 'Yes' },
      },
      texts: {
        2: 'The Netherlands, with backups in Ireland.',
        6: 'Sample Cloud Hosting: servers.\n架空データ株式会社: support at night.',
      },
      comments: { 4: 'We have no offices.', 8: 'Our contracts promise 72 hours.' },
    },
  });
}
