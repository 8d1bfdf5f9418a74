import { ApiError } from '@attestry/ui';

/** Who saved an answer first: a colleague, or this person in another tab or on another device. */
export type Rival = 'colleague' | 'self';

export function rivalIn(error: unknown): Rival | undefined {
  if (!(error instanceof ApiError) || error.status !== 409) return undefined;
  return error.code === 'changed_elsewhere' ? 'self' : 'colleague';
}
