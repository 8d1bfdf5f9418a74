import type { Role } from '@attestry/contracts';
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { newId, notFound, type Emit, type Trx } from '@attestry/service-kit';
import type { Document } from '../documents/store';
import { acceptNda } from '../ndas/acceptance';
import { asEvents } from './changes';
import { presentReceived } from './presenter';
import { findLatest, type AccessRequest } from './store';

export interface Asker {
  account: { id: string; email: string };
  company: { id: string; role: Role };
  /** The facts of the asker's company. */
  companies: CompanyFacts[];
  now: Date;
}

export const isOpen = (request: AccessRequest | undefined): request is AccessRequest =>
  request?.status === 'pending' || request?.status === 'granted';

/** New pending requests for these documents of one company, under one acceptance of its NDA. */
export async function openRequests(
  trx: Trx,
  asker: Asker,
  documents: Document[],
  form: { message?: string | null; acceptedNdaId?: string | null },
): Promise<AccessRequest[]> {
  const { account, company, now } = asker;
  const [first] = documents;
  if (!first) return [];
  const title = documents.map((document) => document.title).join(', ');
  const acceptedNdaId = await acceptNda(
    trx,
    { ...asker, document: { ...first, title } },
    form.acceptedNdaId,
  );

  const bundleId = newId();
  const opened = [];
  for (const { id: documentId } of documents) {
    const about = { documentId, requesterVendorId: company.id };
    await trx('accessRequests')
      .where({ ...about, isLatest: true })
      .update({ isLatest: false });
    await trx('accessRequests').insert({
      ...about,
      id: newId(),
      bundleId,
      requesterAccountId: account.id,
      requesterEmail: account.email,
      message: form.message,
      acceptedNdaId,
      status: 'pending',
      isLatest: true,
      requestedAt: now,
    });
    const request = await findLatest(trx, documentId, company.id, now);
    if (!request) throw notFound('Document');
    opened.push(request);
  }
  return opened;
}

export async function tellOwner(
  trx: Trx,
  emit: Emit,
  { companies }: Asker,
  requests: AccessRequest[],
) {
  for (const event of asEvents(requests)) {
    await emit(trx, 'document-access.requested', {
      ...event,
      ...presentReceived(event, companies),
    });
  }
}
