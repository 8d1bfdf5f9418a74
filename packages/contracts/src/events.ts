import type { z } from 'zod';
import { assessmentEvents } from './assessments/events';
import { evidenceEvents } from './assessments/evidence-events';
import { reviewEvents } from './assessments/review-events';
import { documentEvents } from './documents/events';
import type { ServiceName } from './endpoint';
import { notifyEvents } from './notify/events';
import { privacyEvents } from './privacy-events';
import { vendorEvents } from './vendors/events';

/** Every event by type. A payload only ever gains optional fields; any other change is a new type. */
export const events = {
  ...vendorEvents,
  ...assessmentEvents,
  ...reviewEvents,
  ...evidenceEvents,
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
