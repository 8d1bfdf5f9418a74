import { z } from 'zod';
import type { ServiceName } from './endpoint';
import { id } from './fields';

interface EventContract {
  /** The services that get it. One without a handler for it refuses to start. */
  consumers: readonly ServiceName[];
  payload: z.ZodType;
}

export function defineEvents<const T extends Record<string, EventContract>>(events: T): T {
  return events;
}

/** How an event names the company that it is about. */
export const company = z.object({ vendorId: id, uniqueId: id, companyName: z.string() });
