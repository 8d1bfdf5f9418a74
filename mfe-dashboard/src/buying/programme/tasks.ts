import type { TaskKind } from '@attestry/contracts/assessments';
import {
  AlarmClock,
  CalendarClock,
  CircleSlash,
  ClipboardCheck,
  FileClock,
  FilePenLine,
  FileSpreadsheet,
  Flag,
  Hourglass,
  Inbox,
  MailX,
  MessageSquare,
  Send,
  ShieldAlert,
  Siren,
  Wrench,
  type LucideIcon,
} from 'lucide-react';

interface TaskLook {
  label: string;
  icon: LucideIcon;
  /** Comes before its date. */
  when: string;
  action: string;
}

export const taskLooks: Record<TaskKind, TaskLook> = {
  campaign_request: { label: 'Urgent question', icon: Siren, when: 'Due', action: 'Answer' },
  campaign: { label: 'Open campaign', icon: Siren, when: 'Replies due', action: 'Open' },
  answer: { label: 'Assessment to answer', icon: Inbox, when: 'Due', action: 'Answer' },
  customer_questionnaire: {
    label: 'Customer’s file to answer',
    icon: FileSpreadsheet,
    when: 'Due',
    action: 'Answer',
  },
  fix: { label: 'Finding to answer', icon: Wrench, when: 'Due', action: 'Answer' },
  review: { label: 'Answers to review', icon: ClipboardCheck, when: 'Received', action: 'Review' },
  message: { label: 'Message to reply to', icon: MessageSquare, when: 'Received', action: 'Reply' },
  finding_answered: { label: 'Finding answered', icon: Flag, when: 'Due', action: 'Check' },
  finding_overdue: { label: 'Finding overdue', icon: Flag, when: 'Due', action: 'Open' },
  acceptance_ending: {
    label: 'Accepted risk ending',
    icon: ShieldAlert,
    when: 'Ends',
    action: 'Open',
  },
  document_expiring: {
    label: 'Document expiring',
    icon: FileClock,
    when: 'Expiry',
    action: 'Open',
  },
  notice_due: { label: 'Last day to give notice', icon: FilePenLine, when: 'By', action: 'Decide' },
  undelivered: { label: 'Invitation not delivered', icon: MailX, when: 'Sent', action: 'Open' },
  overdue: { label: 'Assessment overdue', icon: AlarmClock, when: 'Due', action: 'Open' },
  expired: { label: 'Assessment expired', icon: Hourglass, when: 'Expired', action: 'Open' },
  declined: { label: 'Assessment declined', icon: CircleSlash, when: 'Declined', action: 'Open' },
  unsent: { label: 'Assessment pending', icon: Send, when: 'Saved', action: 'Open' },
  reassess: { label: 'Review due', icon: CalendarClock, when: 'Due', action: 'Assess' },
};
