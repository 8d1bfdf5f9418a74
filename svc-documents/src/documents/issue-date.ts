import { isStillToCome } from '@attestry/contracts';
import { invalidField } from '@attestry/service-kit';

export function requireIssued(issueDate: string | null | undefined, now: Date) {
  if (issueDate && isStillToCome(issueDate, now)) {
    throw invalidField('issueDate', 'Issue date must not be in the future');
  }
}
