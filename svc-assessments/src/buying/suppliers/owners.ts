// An owner is free text. One that is a member's address is that colleague, who is told what is theirs.
import type { Call, Member, Trx } from '@attestry/service-kit';
import { membersOf } from '../../base/companies';
import { groupBy } from '../../base/group-by';
import type { Assessments } from '../../service';
import type { Supplier } from './supplier';

export interface Handover {
  before: Supplier | undefined;
  after: Supplier;
}

const namesShown = 5;

export function ownerAddresses({ owner, services }: Supplier) {
  const owners = [owner, ...services.map((service) => service.owner)];
  const addresses = owners.flatMap((one) =>
    one && /^[^ @]+@[^ @]+$/.test(one) ? one.toLowerCase() : [],
  );
  return [...new Set(addresses)];
}

export function newOwners({ before, after }: Handover) {
  const had = before ? ownerAddresses(before) : [];
  return ownerAddresses(after).filter((address) => !had.includes(address));
}

/** Asks svc-vendors, so never call it inside a transaction. */
export async function memberAddresses(call: Call, vendorId: string) {
  const members = await membersOf(call, vendorId);
  return new Set(members.map(({ email }) => email));
}

/** One message for each new owner. An import, which may name thousands, passes its `members`. */
export async function tellOwners(
  { emit }: Assessments,
  trx: Trx,
  caller: Member,
  handovers: Handover[],
  imported?: { members: Set<string> },
) {
  const gains = handovers
    .filter(({ after }) => after.lifecycle !== 'offboarded')
    .flatMap((handover) =>
      newOwners(handover).map((email) => ({ email, supplier: handover.after })),
    )
    .filter(
      ({ email }) => email !== caller.account.email && (imported?.members.has(email) ?? true),
    );

  for (const [ownerEmail, theirs] of groupBy(gains, ({ email }) => email)) {
    await emit(trx, 'supplier.assigned', {
      vendorId: caller.company.id,
      ownerEmail,
      assignedBy: caller.account.email,
      isImported: imported !== undefined,
      count: theirs.length,
      names: theirs.slice(0, namesShown).map(({ supplier }) => supplier.name),
      supplierId: theirs.length === 1 ? (theirs[0]?.supplier.id ?? null) : null,
    });
  }
}
