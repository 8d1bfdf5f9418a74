import { writeDate } from '@attestry/contracts';
import type { EventPayload } from '@attestry/contracts/events';
import { mailAndBell, type Audience, type EventsAbout, type Messages } from './message';
import { whoIsAsking } from './phrases';

type Assessment = EventPayload<'assessment.started'>;
type WithLink = EventPayload<'assessment.extended'>;

const pathOf = ({ assessmentId }: Assessment) => `/risk-assessment/${assessmentId}`;
const open = (assessment: Assessment, label = 'Open the assessment') => ({
  label,
  path: pathOf(assessment),
});

const toBuyer = ({ requestorVendorId }: Assessment) =>
  mailAndBell({ membersOf: requestorVendorId });

/** The contact gets the mail. The bell rings for whoever can open the request. */
export function toContact(request: Pick<Assessment, 'targetVendorId' | 'targetContactEmail'>): {
  mail?: Audience;
  bell?: Audience;
} {
  const { targetVendorId: vendorId, targetContactEmail: address } = request;
  const members = vendorId ? ({ membersOf: vendorId, atLeast: 'editor' } as const) : undefined;
  return {
    mail: address ? { address } : members,
    bell: members ?? (address ? { accountAt: address } : undefined),
  };
}

const linkToAnswer = (assessment: WithLink) => ({
  ...toContact(assessment),
  action: { label: 'Open the assessment', path: `/assessment/${assessment.token}` },
  bellPath: pathOf(assessment),
  footnote: whoIsAsking(assessment.requestorMailDomain, assessment.requestorReviewed),
});

const buyerOf = (assessment: Assessment) => assessment.requestorCompanyName || 'A company';

const dueSentence = ({ dueDate }: Assessment) =>
  dueDate ? `It is due on ${writeDate(dueDate)}.` : 'It has no due date.';

const answersAreSaved = 'Answers are saved as you go, so you can stop and come back.';

export const assessmentMessages: Messages<EventsAbout<'assessment'>> = {
  'assessment.invited': (it) => [
    {
      ...linkToAnswer(it),
      subject: `${buyerOf(it)} asks you to complete a security assessment`,
      summary: `${buyerOf(it)} would like ${it.targetCompanyName} to answer a security questionnaire. ${dueSentence(it)}`,
      quote: { label: 'Their message', text: it.notes },
      details: [`The link leads you through signing in or creating an account. ${answersAreSaved}`],
    },
  ],

  'assessment.reminder-due': (it) => [
    {
      ...linkToAnswer(it),
      subject: `${it.overdue ? 'Overdue' : 'Reminder'}: security assessment for ${buyerOf(it)}`,
      summary:
        it.overdue && it.dueDate
          ? `The assessment for ${buyerOf(it)} was due on ${writeDate(it.dueDate)}. You can still answer it.`
          : `${buyerOf(it)} is waiting for your answers to its assessment. ${dueSentence(it)}`,
      details: [answersAreSaved],
    },
  ],

  'assessment.extended': (it) => [
    {
      ...linkToAnswer(it),
      subject: `${buyerOf(it)} has given you more time`,
      summary: `The security assessment for ${buyerOf(it)} was extended. ${dueSentence(it)}`,
      details: ['Any answers you have given are still there.'],
    },
  ],

  'assessment.started': (it) => [
    {
      ...toBuyer(it),
      subject: `${it.targetCompanyName} has started your assessment`,
      summary: 'You can follow its progress now, and read the answers once they are submitted.',
      action: open(it, 'See the progress'),
    },
  ],

  'assessment.completed': (it) => {
    if (it.enteredByBuyer) {
      return [
        {
          ...toContact(it),
          subject: `${buyerOf(it)} has completed its assessment from your workbook`,
          summary: `${buyerOf(it)} has entered the answers of ${it.targetCompanyName} from a file. There is nothing more to do. If you sent them none, tell them.`,
          bellPath: pathOf(it),
        },
      ];
    }
    const result =
      it.finalScore === null
        ? 'None of the answers could be scored.'
        : `The result is ${it.finalScore}% of controls in place, grade ${it.overallGrade}, self-assessed.`;
    const backed =
      typeof it.evidenceScore === 'number' ? ` Backed by documents: ${it.evidenceScore}%.` : '';
    const fell = it.fellFromGrade ? ` The grade has fallen from ${it.fellFromGrade}.` : '';
    const failed = it.failedMustPass ? ` Must-pass questions failed: ${it.failedMustPass}.` : '';
    const done =
      (it.revision ?? 1) > 1 ? 'sent the changes you asked for' : 'completed your assessment';
    return [
      {
        ...toBuyer(it),
        subject: `${it.targetCompanyName} has ${done}`,
        summary: result + fell + backed + failed,
        action: open(it, 'Read the answers'),
      },
      {
        bell: toContact(it).bell,
        subject: `Your answers have gone to ${buyerOf(it)}`,
        summary: result,
        bellPath: pathOf(it),
      },
    ];
  },

  'assessment.declined': (it) => [
    {
      ...toBuyer(it),
      subject: `${it.targetCompanyName} has declined your assessment`,
      summary: `${it.targetCompanyName} will not answer this security assessment.`,
      quote: { label: 'Their reason', text: it.reason },
      action: open(it),
    },
  ],

  'assessment.cancelled': (it) => [
    {
      ...toContact(it),
      subject: `${buyerOf(it)} has cancelled its security assessment`,
      summary: `${buyerOf(it)} no longer needs answers from ${it.targetCompanyName}. There is nothing more to do.`,
      bellPath: pathOf(it),
    },
  ],

  'assessment.sent-on-schedule': ({ buyerVendorId, tier, dueDate, count, names }) => [
    {
      ...mailAndBell({ membersOf: buyerVendorId, atLeast: 'editor' }),
      subject: `Your schedule has sent ${count === 1 ? 'a reassessment' : `${count} reassessments`}`,
      summary: `In the ${tier} tier, the review date has come for ${names.join(', ')}${count > names.length ? ` and ${count - names.length} more` : ''}. Answers are due on ${writeDate(dueDate)}.`,
      action: { label: 'See the assessments', path: '/risk-assessment?type=sent' },
    },
  ],

  'assessment.expired': (it) => [
    {
      ...toBuyer(it),
      subject: `Your assessment of ${it.targetCompanyName} has expired`,
      summary:
        'It was not completed in time. Extend it to reopen it with any answers given so far.',
      action: open(it),
    },
    {
      ...toContact(it),
      subject: `The security assessment for ${buyerOf(it)} has expired`,
      summary: `To answer it, ask ${buyerOf(it)} to extend it. Any answers you gave are kept.`,
      bellPath: pathOf(it),
    },
  ],
};
