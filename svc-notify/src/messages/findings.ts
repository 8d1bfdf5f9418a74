import { writeDate } from '@attestry/contracts';
import type { EventPayload } from '@attestry/contracts/events';
import type { EventsAbout, Messages } from './message';
import { across, buyerOf, pathOf, toBuyer, toSupplier } from './review';

type Finding = EventPayload<'finding.overdue'>;

const open = (it: Finding, label = 'Open the finding') => ({
  label,
  path: pathOf(it, `?tab=findings&finding=${it.findingId}`),
});

const particulars = (it: Finding) =>
  `“${it.title}” is of ${it.severity} severity, is owned by ${it.owner}, and has the due date ${writeDate(it.findingDueDate)}.`;

export const findingMessages: Messages<EventsAbout<'finding'>> = {
  'finding.raised': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} has raised a finding`,
      summary: particulars(it),
      quote: { label: 'What they found', text: it.message },
      action: open(it, 'Answer the finding'),
    },
  ],

  'finding.edited': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} has changed a finding`,
      summary: particulars(it),
      quote: { label: 'What changed', text: it.message },
      action: open(it),
    },
  ],

  'finding.commented': (it) => [
    {
      ...across(it).readers,
      subject: `${across(it).writer} has ${it.from === 'target' ? 'answered' : 'written about'} a finding`,
      summary: particulars(it),
      quote: { label: 'Their message', text: it.message },
      action: open(it),
    },
  ],

  'finding.resolved': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} has resolved a finding`,
      summary: `“${it.title}” is resolved. There is nothing more to do.`,
      quote: { label: 'Their note', text: it.message },
      action: open(it),
    },
  ],

  'finding.reopened': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} has reopened a finding`,
      summary: particulars(it),
      quote: { label: 'Their note', text: it.message },
      action: open(it, 'Answer the finding'),
    },
  ],

  'finding.due-soon': (it) => [
    {
      ...toSupplier(it),
      subject: `Reminder: a finding from ${buyerOf(it)} is due soon`,
      summary: particulars(it),
      action: open(it, 'Answer the finding'),
    },
  ],

  'finding.overdue': (it) => [
    {
      ...toBuyer(it),
      subject: `A finding about ${it.targetCompanyName} is overdue`,
      summary: particulars(it),
      action: open(it),
    },
    {
      ...toSupplier(it),
      subject: `Overdue: a finding from ${buyerOf(it)}`,
      summary: particulars(it),
      action: open(it),
    },
  ],

  'finding.accepted': (it) => [
    {
      ...toSupplier(it),
      subject: `${buyerOf(it)} has accepted a risk for now`,
      summary: `“${it.title}” is accepted until ${writeDate(it.acceptedUntil)}, and then opens again.`,
      action: open(it),
    },
  ],

  'finding.acceptance-ending': (it) => [
    {
      ...toBuyer(it),
      subject: `A risk you accepted from ${it.targetCompanyName} expires soon`,
      summary: `“${it.title}” is accepted until ${writeDate(it.acceptedUntil)}. Renew that, resolve the finding, or let it open again.`,
      action: open(it),
    },
  ],

  'finding.acceptance-ended': (it) => {
    const summary = `“${it.title}” was accepted until ${writeDate(it.acceptedUntil)}, and is open again.`;
    return [
      {
        ...toBuyer(it),
        subject: `A risk you accepted from ${it.targetCompanyName} has expired`,
        summary,
        action: open(it),
      },
      {
        ...toSupplier(it),
        subject: `A finding from ${buyerOf(it)} is open again`,
        summary,
        action: open(it, 'Answer the finding'),
      },
    ];
  },
};
