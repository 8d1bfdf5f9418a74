import type { findingForm } from '@attestry/contracts/assessments';
import type { Emit } from '@attestry/service-kit';
import type { z } from 'zod';
import type { Step } from '../lifecycle/step';
import { findingNotice } from './presenter';
import { insertFinding } from './store';

type Details = z.output<typeof findingForm> & { raisedBy: string };

/** Returns its id. */
export async function raiseFinding(emit: Emit, step: Step, details: Details) {
  const { questionId = null, description = null } = details;
  const finding = await insertFinding(step.trx, {
    ...details,
    questionId,
    description,
    assessmentId: step.assessment.id,
    createdAt: step.now,
  });
  await emit(step.trx, 'finding.raised', { ...findingNotice(step, finding), message: description });
  return finding.id;
}
