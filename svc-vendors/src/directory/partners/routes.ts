// The companies that a vendor relies on, from which buyers see its subprocessors and their own
// concentration.
import {
  conflict,
  newId,
  notFound,
  paginate,
  succeeded,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { lockVendor, vendors } from '../../base/companies/store';
import type { Vendors } from '../../service';
import { partners, partnersOf, type Partner } from './store';

const maxPartners = 50;

const unsaid = { partnerType: null, description: null, isSubprocessor: false, location: null };

const keyOf = (name: string) => name.normalize().toLowerCase();

function pick(own: Partner[], id: string): Partner {
  const partner = own.find((candidate) => candidate.id === id);
  if (!partner) throw notFound('Partner');
  return partner;
}

export function partnerRoutes({ route, db, clock }: Vendors) {
  const changePartners = <Result>(
    caller: Member,
    change: (trx: Trx, own: Partner[]) => Promise<Result>,
  ) =>
    db.transaction(async (trx) => {
      const { id } = await lockVendor(trx, caller.company.id);
      await vendors(trx).where({ id }).update({ updatedAt: clock.now() });
      return change(trx, await partnersOf(trx, [id]));
    });

  route('GET /api/vendors/:vendorId/partners', ({ caller, query }) =>
    paginate<Partner>(partnersOf(db, [caller.company.id]), query),
  );

  route('POST /api/vendor-partners', ({ body, caller }) =>
    changePartners(caller, async (trx, own) => {
      const nameKey = keyOf(body.partnerName);
      const existing = own.find((partner) => partner.nameKey === nameKey);
      if (existing) return existing;
      if (own.length >= maxPartners)
        throw conflict(`A profile can name up to ${maxPartners} partners.`, 'limit_reached');

      const partner = { ...unsaid, ...body, id: newId(), nameKey };
      await partners(trx).insert(partner);
      return partner;
    }),
  );

  route('PATCH /api/vendor-partners/:partnerId', ({ params, body, caller }) =>
    changePartners(caller, async (trx, own) => {
      const partner = { ...pick(own, params.partnerId), ...body };
      const nameKey = keyOf(partner.partnerName);
      if (own.some((other) => other.nameKey === nameKey && other.id !== partner.id)) {
        throw conflict('That partner is already on the list.', 'duplicate');
      }

      await partners(trx)
        .where({ id: partner.id })
        .update({ ...body, nameKey });
      return partner;
    }),
  );

  route('DELETE /api/vendor-partners/:partnerId', ({ params, caller }) =>
    changePartners(caller, async (trx, own) => {
      await partners(trx)
        .where({ id: pick(own, params.partnerId).id })
        .delete();
      return succeeded;
    }),
  );
}
