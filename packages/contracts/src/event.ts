import type { z } from 'zod';
import type { ServiceName } from './endpoint';

interface EventContract {
  /** The services that get it. Each must have a handler, or it does not compile. */
  consumers: readonly ServiceName[];
  payload: z.ZodType;
}

export function defineEvents<const T extends Record<string, EventContract>>(events: T): T {
  return events;
}
