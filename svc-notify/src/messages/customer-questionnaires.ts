import { writeDate } from '@attestry/contracts';
import { mailAndBell, type EventsAbout, type Messages } from './message';

export const customerQuestionnaireMessages: Messages<EventsAbout<'customer-questionnaire'>> = {
  async 'customer-questionnaire.assigned'(event, findCompany) {
    const {
      vendorId,
      customerQuestionnaireId,
      customerName,
      dueDate,
      assigneeId,
      assignedBy,
      count,
    } = event;
    const company = await findCompany(vendorId);
    if (!company) return [];

    const questions = count === 1 ? '1 question' : `${count} questions`;
    const path = `/dashboard/${company.uniqueId}/customer-questionnaires/${customerQuestionnaireId}?show=mine`;
    return [
      {
        ...mailAndBell({ membersOf: vendorId, accountId: assigneeId }),
        subject: `${questions} from ${customerName} for you to answer`,
        summary: `${assignedBy} has assigned you ${questions} of a questionnaire from ${customerName}.${dueDate ? ` It is due on ${writeDate(dueDate)}.` : ''}`,
        action: { label: 'Answer the questions', path },
      },
    ];
  },
};
