import { z } from 'zod';
import { campaignEvents } from './assessments/campaign-requests';
import { assessmentEvents } from './assessments/events';
import { evidenceEvents } from './assessments/evidence-events';
import { publishedAnswerEvents } from './assessments/published-answers';
import { reviewEvents } from './assessments/review-events';
import { supplierEvents } from './assessments/supplier-events';
import { documentEvents } from './documents/events';
import type { ServiceName } from './endpoint';
import { companyId } from './event';
import { notifyEvents } from './notify/events';
import { privacyEvents } from './privacy-events';
import { vendorEvents } from './vendors/events';
import { customerQuestionnaireEvents } from './assessments/customer-questionnaires';
import { originalEvents } from './assessments/originals';

/** Every event by type. A payload only ever gains optional fields; any other change is a new type. */
export const events = {
  ...vendorEvents,
  ...assessmentEvents,
  ...reviewEvents,
  ...supplierEvents,
  ...campaignEvents,
  ...evidenceEvents,
  ...customerQuestionnaireEvents,
  ...originalEvents,
  ...publishedAnswerEvents,
  ...documentEvents,
  ...notifyEvents,
  ...privacyEvents,
};

export type EventType = keyof typeof events;

export type EventPayload<Type extends EventType> = z.output<(typeof events)[Type]['payload']>;

export type EventTypesFor<Consumer extends ServiceName> = {
  [Type in EventType]: Consumer extends (typeof events)[Type]['consumers'][number] ? Type : never;
}[EventType];

export const isEventType = (type: string): type is EventType => Object.hasOwn(events, type);

export const consumersOf = (type: string): readonly ServiceName[] =>
  isEventType(type) ? events[type].consumers : [];

const isCompanyId = (field: unknown): boolean =>
  field instanceof z.ZodNullable || field instanceof z.ZodOptional
    ? isCompanyId(field.unwrap())
    : field === companyId;

/** The ids of the companies that an event is about: its fields declared as `companyId`. */
export function companiesIn(type: EventType, payload: object) {
  const values = payload as Record<string, unknown>;
  return Object.entries(events[type].payload.shape)
    .map(([name, field]) => isCompanyId(field) && values[name])
    .filter((value) => typeof value === 'string');
}
