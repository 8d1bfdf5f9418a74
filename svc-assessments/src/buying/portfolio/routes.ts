// Figures and lists across all of a buyer's suppliers, for questions that no single assessment
// answers.
import { countOf } from '@attestry/service-kit';
import { countAwaiting } from '../../assessment/exchange/lists';
import { personOf } from '../../assessment/lifecycle/policy';
import type { Assessments } from '../../service';
import { supplierFigures } from '../suppliers/figures';
import { currentSuppliersOf } from '../suppliers/store';
import { answersAcross } from './answers';
import { concentrationOf } from './concentration';
import { listFindings } from './findings';
import { heatMapOf } from './heat-map';
import { presentInsights } from './presenter';
import { figuresByTier } from './tiers';

export function portfolioRoutes(service: Assessments) {
  const { db, clock, route } = service;

  route('GET /api/suppliers/insights', async ({ caller }) =>
    presentInsights(await supplierFigures(db, caller.company.id, clock.now()), {
      totalSuppliers: await countOf(currentSuppliersOf(db, caller.company.id)),
      awaitingResponse: await countAwaiting(db, personOf(caller)),
    }),
  );

  route('GET /api/suppliers/tiers', ({ caller }) =>
    figuresByTier(db, caller.company.id, clock.now()),
  );

  route('GET /api/suppliers/heat-map', ({ caller, query }) =>
    heatMapOf(db, caller.company.id, query),
  );

  route('GET /api/findings', ({ caller, query }) =>
    listFindings(db, caller.company.id, query, clock.now()),
  );

  route('GET /api/suppliers/answers', ({ caller, query }) =>
    answersAcross(db, caller.company.id, query),
  );

  route('GET /api/suppliers/concentration', ({ caller }) =>
    concentrationOf(service, caller.company.id),
  );
}
