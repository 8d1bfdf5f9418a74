import { writeDate } from '@attestry/contracts';
import { outcomeLabels, type AssessmentSide } from '@attestry/contracts/assessments';
import type { EventPayload } from '@attestry/contracts/events';
import { mailAndBell, type EventsAbout, type Messages } from './message';

type Assessment = EventPayload<'assessment.started'>;

export const buyerOf = (it: Assessment) => it.requestorCompanyName || 'Your customer';

export const toBuyer = (it: Assessment) =>
  mailAndBell({ membersOf: it.requestorVendorId, atLeast: 'editor' });

/** By now a company has answered, and it is its editors who can act. */
export const toSupplier = ({ targetVendorId }: Assessment) =>
  targetVendorId ? mailAndBell({ membersOf: targetVendorId, atLeast: 'editor' }) : {};

/** For a message from one party: its writer's name, and the other party. */
export const across = (it: Assessment & { from: AssessmentSide }) =>
  it.from === 'requestor'
    ? { writer: buyerOf(it), readers: toSupplier(it) }
    : { writer: it.targetCompanyName, readers: toBuyer(it) };

export const pathOf = ({ assessmentId }: Assessment, query = '') =>
  `/risk-assessment/${assessmentId}${query}`;

const verdictOf = ({ targetCompanyName, outcome }: EventPayload<'review.decided'>) =>
  `${targetCompanyName} is ${outcomeLabels[outcome].toLowerCase()}`;

export const reviewMessages: Messages<EventsAbout<'review'>> = {
  'review.commented': (it) => [
    {
      ...across(it).readers,
      subject: `${across(it).writer} has written about an answer`,
      summary: `It is about this question: ${it.question.replace(/\s+/g, ' ')}`,
      quote: { label: 'Their message', text: it.message },
      action: { label: 'Read and reply', path: pathOf(it, `?at=${it.questionId}`) },
    },
  ],

  'review.amended': ({ answer, ...it }) => [
    {
      ...toBuyer(it),
      subject: `${it.targetCompanyName} has corrected an answer`,
      summary: `${answer ? `It was ${answer.from} and is now ${answer.to}` : 'There is a new answer'}, to this question: ${it.question.replace(/\s+/g, ' ')}`,
      quote: { label: 'Their note', text: it.message },
      action: { label: 'See the amendment', path: pathOf(it, `?at=${it.questionId}`) },
      footnote: 'The answers that were submitted, and their score, stay as they were.',
    },
  ],

  'review.returned': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} asks for changes to your answers`,
      summary: `Your answers are still there. Change what is needed and submit them again${it.dueDate ? ` by ${writeDate(it.dueDate)}` : ''}.`,
      quote: { label: 'Their message', text: it.message },
      action: { label: 'Open the assessment', path: pathOf(it) },
    },
  ],

  'review.decided': (it) => [
    {
      bell: { membersOf: it.requestorVendorId },
      subject: verdictOf(it),
      summary: `The decision is recorded. The supplier has ${it.shared ? '' : 'not '}been told.`,
      bellPath: pathOf(it),
    },
    {
      ...(it.shared && toSupplier(it)),
      subject: `${buyerOf(it)} has reviewed your assessment`,
      summary: `${verdictOf(it)}.`,
      quote: { label: 'Their conditions', text: it.conditions },
      action: { label: 'See the decision', path: pathOf(it) },
    },
  ],
};
