import { shownCompanyHeader } from '@attestry/contracts';
import { ApiError } from './ApiError';

interface SessionLink {
  companyId: () => string | undefined;
  /** The server's answer suggests that the sign-in, the role or the company has changed. */
  onDoubt: () => void;
}

let link: SessionLink | undefined;

/** The slice mount sets this. */
export function linkSession(next: SessionLink | undefined) {
  link = next;
}

/** Naming the company that the page shows stops a tab that missed a switch acting on the next. */
export function headersFor(idempotencyKey?: string): Record<string, string> {
  const company = link?.companyId();
  return {
    ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
    ...(company && { [shownCompanyHeader]: company }),
  };
}

export function failure(status: number, body: string, statusText: string): ApiError {
  const error = new ApiError(status, body, statusText);
  if (status === 401 || status === 403 || error.code === 'other_company') link?.onDoubt();
  return error;
}
