import { hours, inBatches, type Db, type Emit, type Trx } from '@attestry/service-kit';
import type { Documents } from '../service';
import { accessRequests, type AccessRequest } from './store';

function publishGrant(db: Db, emit: Emit, request: AccessRequest, expiresAt: Date) {
  return emit(db, 'document.grant-changed', {
    ...request,
    accessRequestId: request.id,
    version: request.grantVersion,
    readerVendorId: request.requesterVendorId,
    expiresAt: expiresAt.toISOString(),
  });
}

/** svc-vendors hears when a grant ends, since its holder also reads the answers for approved readers. */
export async function changeRequest(
  trx: Trx,
  emit: Emit,
  request: AccessRequest,
  changes: Partial<AccessRequest> & { decidedBy: string | null },
): Promise<AccessRequest> {
  const grantVersion = request.grantVersion + (changes.expiresAt ? 1 : 0);
  await trx('accessRequests')
    .where({ id: request.id })
    .update({ ...changes, grantVersion });
  const changed = { ...request, ...changes, grantVersion };
  if (changes.expiresAt) await publishGrant(trx, emit, changed, changes.expiresAt);
  return changed;
}

/** Each request as its event names it. Those of one step know of each other, and make one mail. */
export function asEvents<Request extends AccessRequest>(requests: Request[]) {
  const [first, second] = requests;
  const together = first &&
    second && {
      firstRequestId: first.id,
      titles: requests.map(({ documentTitle }) => documentTitle),
    };
  return requests.map((request) => ({ ...request, accessRequestId: request.id, together }));
}

export function republishGrants({ db, clock, emit, every, onRepublish }: Documents) {
  // The first release told nobody of a grant, and may still be granting during a rollout.
  every('publish-untold-grants', hours(1), async () => {
    const untold = accessRequests(db, clock.now())
      .where({ grantVersion: 0, status: 'granted' })
      .where('expiresAt', '>', clock.now());
    for await (const batch of inBatches<AccessRequest>(untold, 'accessRequests.id')) {
      await db.transaction(async (trx) => {
        for (const request of batch) {
          const isFirst = await trx('accessRequests')
            .where({ id: request.id, grantVersion: 0 })
            .update({ grantVersion: 1 });
          if (isFirst && request.expiresAt)
            await publishGrant(trx, emit, { ...request, grantVersion: 1 }, request.expiresAt);
        }
      });
    }
  });

  onRepublish(async () => {
    const published = accessRequests(db, clock.now()).where('grantVersion', '>', 0);
    for await (const batch of inBatches<AccessRequest>(published, 'accessRequests.id')) {
      for (const request of batch)
        if (request.expiresAt) await publishGrant(db, emit, request, request.expiresAt);
    }
  });
}
