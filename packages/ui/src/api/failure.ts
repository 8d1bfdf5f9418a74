import { ApiError } from './ApiError';

let onUnauthorized: (() => void) | undefined;

/** The slice mount sets this, to learn when a sign-in has ended on the server. */
export function setUnauthorizedListener(listener: (() => void) | undefined) {
  onUnauthorized = listener;
}

export function failure(status: number, body: string, statusText: string): ApiError {
  if (status === 401) onUnauthorized?.();
  return new ApiError(status, body, statusText);
}
