import { writeDate } from '@attestry/contracts';
import type { EventPayload } from '@attestry/contracts/events';
import { mailAndBell, type EventsAbout, type Messages } from './message';

type ToOwner = EventPayload<EventsAbout<'supplier'>>;

const ownerOf = ({ vendorId, ownerEmail }: ToOwner) => ({ membersOf: vendorId, email: ownerEmail });

function actionFor({ supplierId, ownerEmail }: ToOwner, uniqueId: string, tab?: string) {
  const portfolio = `/dashboard/${uniqueId}/portfolio`;
  const query = new URLSearchParams({ ...(tab && { tab }), owner: ownerEmail });
  return supplierId
    ? { label: 'Open the supplier', path: `${portfolio}/${supplierId}` }
    : { label: 'See what is yours', path: `${portfolio}?${query.toString()}` };
}

export const supplierMessages: Messages<EventsAbout<'supplier'>> = {
  async 'supplier.assigned'(event, findCompany) {
    const { vendorId, assignedBy, count, names, isImported } = event;
    const company = await findCompany(vendorId);
    if (!company) return [];

    const rest = count > names.length ? ` and ${count - names.length} more` : '';
    return [
      {
        ...(isImported ? { bell: ownerOf(event) } : mailAndBell(ownerOf(event))),
        subject: `You now look after ${count === 1 ? names.join() : `${count} suppliers`}`,
        summary: `${assignedBy} has made you an owner of ${names.join(', ')}${rest}.`,
        details: ['You will be told when a review is due, and before the last day to give notice.'],
        action: actionFor(event, company.uniqueId),
      },
    ];
  },

  async 'supplier.dates-near'(event, findCompany) {
    const { vendorId, count, dates } = event;
    const company = await findCompany(vendorId);
    if (!company) return [];

    const [summary = '', ...details] = dates.map(({ name, agreement, date }) =>
      agreement
        ? `The last day to give ${name} notice on “${agreement}” is ${writeDate(date)}.`
        : `The review of ${name} is due since ${writeDate(date)}.`,
    );
    if (count > dates.length) details.push(`There are ${count - dates.length} more.`);
    return [
      {
        ...mailAndBell(ownerOf(event)),
        subject:
          count === 1
            ? 'One of your suppliers needs you'
            : `${count} dates of your suppliers need you`,
        summary,
        details,
        action: actionFor(event, company.uniqueId, 'today'),
      },
    ];
  },
};
