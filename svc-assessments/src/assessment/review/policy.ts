import type { AssessmentSide, ReviewAction } from '@attestry/contracts/assessments';
import { conflict, forbidden } from '@attestry/service-kit';
import { requestorOnly } from '../lifecycle/policy';
import { isOpen } from '../lifecycle/statuses';
import type { Assessment } from '../lifecycle/store';
import { canMove } from '../lifecycle/transitions';

/** Its number, or 0 if nothing has been submitted. */
export const lastSubmitted = ({ revision, submittedAt }: Assessment) =>
  submittedAt ? revision : revision - 1;

export const nothingSubmitted = 'No answers have been submitted yet.';

function obstacleTo(action: ReviewAction, assessment: Assessment) {
  if (lastSubmitted(assessment) === 0) return nothingSubmitted;
  if (assessment.findingsOnly && action !== 'raise_finding' && action !== 'discuss')
    return 'A campaign has no answers to review.';
  if (action === 'return' && assessment.targetPurged)
    return 'This company has deleted its account.';
  if (action === 'return' && !assessment.targetVendorId)
    return 'The supplier did not answer this here. Record another review instead.';
  if (action === 'return' && !canMove('return', assessment)) {
    return 'This assessment has already been returned.';
  }
  // A returned assessment that expired or was declined can still be judged, on what was submitted.
  if (action === 'decide' && isOpen(assessment)) {
    return 'The supplier is working on the changes you asked for. Wait for them, or cancel.';
  }
  return null;
}

const isFor = (action: ReviewAction, side: AssessmentSide) =>
  side === 'requestor' || action === 'discuss';

export const mayReview = (action: ReviewAction, assessment: Assessment, side: AssessmentSide) =>
  isFor(action, side) && !obstacleTo(action, assessment);

export function authoriseReview(
  action: ReviewAction,
  assessment: Assessment,
  side: AssessmentSide,
) {
  if (!isFor(action, side)) throw forbidden(requestorOnly);
  const obstacle = obstacleTo(action, assessment);
  if (obstacle) throw conflict(obstacle);
}
