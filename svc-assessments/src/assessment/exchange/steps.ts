import type { AssessmentAction } from '@attestry/contracts/assessments';
import { notFound, type Audit, type Member } from '@attestry/service-kit';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import type { Assessments } from '../../service';
import { authorise, personOf, sideOf } from '../lifecycle/policy';
import type { Step } from '../lifecycle/step';
import { findAssessment, lockAssessment, type Assessment } from '../lifecycle/store';
import { viewAssessment } from './views';

interface AssessmentRequest {
  params: { assessmentId: string };
  caller: Member;
  /** As `loadAsParty` gave it, if that has been called already. */
  loaded?: Assessment;
}

function asParty<Found extends Assessment>(assessment: Found | undefined, caller: Member) {
  const side = assessment && sideOf(assessment, personOf(caller));
  if (!assessment || !side) throw notFound('Assessment');
  return { assessment, side };
}

export const loadAsParty = async ({ db }: Assessments, { params, caller }: AssessmentRequest) =>
  asParty(await findAssessment(db, params.assessmentId), caller);

export type StepRequest = AssessmentRequest & { audit: Audit };
type Action = AssessmentAction | ((assessment: Assessment) => AssessmentAction);

/** Side and state are judged under the lock, so of two steps at once the second sees what the first did. */
export async function underLock<Reply, Also = unknown>(
  service: Assessments,
  request: StepRequest,
  { action, alsoSql }: { action: Action; alsoSql?: string },
  work: (step: Step & { assessment: Also }) => Promise<Reply>,
) {
  const { caller, loaded } = request;
  const { id, requestorVendorId, targetVendorId } =
    loaded ?? (await loadAsParty(service, request)).assessment;
  const parties = [requestorVendorId, targetVendorId, caller.company.id];
  const companies = await lookUpCompanies(service.call, parties);

  return service.db.transaction(async (trx) => {
    const { assessment, side } = asParty(await lockAssessment<Also>(trx, id, alsoSql), caller);
    // Each side knows an assessment by the other's name.
    const buyer = presentCompany(companies.get(requestorVendorId));
    request.audit({ target: side === 'target' ? buyer.companyName : assessment.targetCompanyName });

    const now = service.clock.now();
    authorise(typeof action === 'string' ? action : action(assessment), assessment, side, now);
    return work({ trx, assessment, companies, now });
  });
}

/** Makes one party's change and returns the assessment as they then see it. */
export const takeStep = (
  service: Assessments,
  request: StepRequest,
  action: Action,
  change: (step: Step) => Promise<unknown>,
) =>
  underLock(service, request, { action }, async (step) => {
    const { trx, assessment, companies, now } = step;
    const { caller } = request;
    await change(step);
    const changed = asParty(await findAssessment(trx, assessment.id), caller).assessment;
    return viewAssessment(trx, changed, { caller, companies, now });
  });
