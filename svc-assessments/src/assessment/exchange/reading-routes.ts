// What either party reads of its assessments. Nothing here changes one.
import { mapPage } from '@attestry/service-kit';
import type { Assessments } from '../../service';
import { isMember, sideOf } from '../lifecycle/policy';
import { findAssessment } from '../lifecycle/store';
import { listAssessments } from './lists';
import { loadAsParty } from './steps';
import { viewAssessment, viewerOf } from './views';

export function readingRoutes(service: Assessments) {
  const { db, route } = service;

  route('GET /api/risk-assessments', ({ caller, query }) =>
    listAssessments(service, caller, query),
  );

  route('GET /api/risk-assessments/requestor/:vendorId', ({ caller, query }) =>
    listAssessments(service, caller, { ...query, type: 'sent' }),
  );

  route('GET /api/risk-assessments/target/:vendorId', ({ caller, query }) =>
    listAssessments(service, caller, { ...query, type: 'received' }),
  );

  route('GET /api/risk-assessments/completed', async ({ caller, query }) => {
    if (!isMember(caller)) return { items: [], total: 0 };
    const filters = { ...query, status: 'completed', sort: 'completed' } as const;
    const page = await listAssessments(service, caller, filters);
    return mapPage(page, (summary) => ({ ...summary, invitationToken: summary.id }));
  });

  route('GET /api/risk-assessments/:assessmentId', async (request) => {
    const { assessment } = await loadAsParty(service, request);
    return viewAssessment(db, assessment, await viewerOf(service, request.caller, [assessment]));
  });

  route('POST /internal/assessments/:assessmentId/party', async ({ params, body }) => {
    const assessment = await findAssessment(db, params.assessmentId);
    const person = { vendorId: body.vendorId, email: body.email.trim().toLowerCase() };
    const side = assessment && sideOf(assessment, person);
    return side ? { side, status: assessment.status } : { side: null, status: null };
  });
}
