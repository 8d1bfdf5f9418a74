import type { MailKind } from '@attestry/contracts/notify';
import type { NotifyEvent } from '../messages/message';

/**
 * The first that matches wins. An event that none names is always mailed: those about security,
 * the team and deletion, and a customer's own request, whose sender is told that it was mailed.
 */
const kinds: [RegExp, MailKind | null][] = [
  [/^(assessment\.invited|campaign\.asked|document-access\.shared)$/, null],
  [/^(assessment\.reminder-due|finding\.(due-soon|overdue|acceptance-ending))$/, 'reminders'],
  [/^supplier\.dates-near$/, 'reminders'],
  [/^(review|finding)\.commented$/, 'messages'],
  [/^(assessment|review)\.|^company\.assessment-withdrawn$/, 'assessments'],
  [/^finding\./, 'findings'],
  [/^campaign\./, 'campaigns'],
  [/^evidence\./, 'evidence'],
  [/^document-access\./, 'documents'],
  [/^(customer-questionnaire|supplier)\./, 'assignments'],
  [/^(vendor|feedback)\./, 'listings'],
];

export const kindOf = (type: NotifyEvent) =>
  kinds.find(([pattern]) => pattern.test(type))?.[1] ?? null;
