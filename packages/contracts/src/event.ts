import type { z } from 'zod';
import type { ServiceName } from './endpoint';

interface EventContract {
  /** The services that get it. One without a handler for it refuses to start. */
  consumers: readonly ServiceName[];
  payload: z.ZodType;
}

export function defineEvents<const T extends Record<string, EventContract>>(events: T): T {
  return events;
}
