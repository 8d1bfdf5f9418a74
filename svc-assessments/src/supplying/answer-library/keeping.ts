import { libraryLimits } from '@attestry/contracts/assessments';
import { conflict, invalidField, type Trx } from '@attestry/service-kit';
import { membersOf } from '../../base/companies';
import type { Assessments } from '../../service';
import type { Changes } from './editing';
import { entriesLike, withoutWording, withWording, type Entry } from './store';

/** Never in a transaction. */
export async function checkOwner(service: Assessments, vendorId: string, { ownerId }: Changes) {
  if (!ownerId) return;
  const members = await membersOf(service.call, vendorId);
  if (!members.some(({ accountId }) => accountId === ownerId)) {
    throw invalidField('ownerId', 'The owner must be a member of your company');
  }
}

/** One wording has one answer. */
export async function checkNewWordings(
  trx: Trx,
  vendorId: string,
  wordings: string[],
  ownId?: string,
) {
  const alike = await entriesLike(trx, vendorId, wordings);
  const other = wordings.flatMap(alike).find(({ id }) => id !== ownId);
  if (other) {
    throw conflict(
      `Your library answers this already, under “${other.question}”`,
      'wording_exists',
    );
  }
}

/** The entry with its wordings, tags, owner and review date as they are to be. */
export async function kept(trx: Trx, entry: Entry, changes: Changes): Promise<Entry> {
  const { addWordings = [], removeWordings = [], tags = entry.tags } = changes;
  const { ownerId = entry.ownerId, reviewOn = entry.reviewOn } = changes;
  const remaining = removeWordings.reduce(withoutWording, entry);
  if (addWordings.length > 0) {
    await checkNewWordings(trx, entry.vendorId, addWordings, entry.id);
    if (remaining.wordings.length + addWordings.length > libraryLimits.wordings) {
      throw invalidField(
        'addWordings',
        `An answer can have ${libraryLimits.wordings} other wordings`,
      );
    }
  }
  return {
    ...addWordings.reduce(withWording, remaining),
    tags: [...new Set(tags)],
    ownerId,
    reviewOn,
  };
}
