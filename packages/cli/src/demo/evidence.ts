import type { Company } from '../robot/robot';
import { chance, type Stage } from './stage';

/** For each question, the company's documents of a type that it takes. Few cite all they could. */
export async function citationsOf(stage: Stage, company: Company, questionnaireId: string) {
  const { items } = await company.client.call('GET /api/vendors/:vendorId/documents', {
    params: { vendorId: company.id },
  });
  const { domains } = await stage.robot.visitor().call('GET /api/questionnaires/:questionnaireId', {
    params: { questionnaireId },
  });
  const diligence = 0.55 + 0.45 * chance(company.companyName, 'diligence');

  return Object.fromEntries(
    domains
      .flatMap(({ questions }) => questions)
      .filter(({ id }) => chance(company.companyName, id) < diligence)
      .map(({ id, evidenceTypes }) => [
        id,
        items.filter(({ category }) => evidenceTypes.includes(category)).map((it) => it.id),
      ]),
  );
}

export async function citeOnProfile(stage: Stage, company: Company) {
  await company.client.call('PATCH /api/vendors/:vendorId/assessment/evidence', {
    params: { vendorId: company.id },
    body: { evidence: await citationsOf(stage, company, 'security_profile') },
  });
}

/** The buyer has read most of what its suppliers submitted. */
export async function reviewEvidence(stage: Stage) {
  const { client } = await stage.company('buyer');
  const { items } = await client.call('GET /api/risk-assessments', {
    query: { type: 'sent', status: 'completed' },
  });

  for (const { id: assessmentId, targetCompanyName } of items) {
    const params = { assessmentId };
    const { documents } = await client.call('GET /api/risk-assessments/:assessmentId/evidence', {
      params,
    });
    for (const { id: documentId, title } of documents) {
      const luck = chance(targetCompanyName, title);
      if (luck > 0.7) continue;
      const review =
        luck > 0.6
          ? ({
              verdict: 'rejected',
              note: 'Its scope leaves out the service that we use.',
            } as const)
          : ({ verdict: 'accepted' } as const);
      await client.call('POST /api/risk-assessments/:assessmentId/evidence', {
        params,
        body: { documentId, ...review },
      });
    }
  }
}
