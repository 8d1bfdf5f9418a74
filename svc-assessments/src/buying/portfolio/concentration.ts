import type { Concentration } from '@attestry/contracts/assessments';
import { searchTextOf } from '../../base/search-text';
import type { Assessments } from '../../service';
import { linkableOf } from '../suppliers/list';
import { profilesOf, type Linkable } from '../suppliers/profiles';
import { isCurrent, tierRank } from '../suppliers/sql';
import { currentSuppliersOf, type Supplier } from '../suppliers/store';
import { nameKeyOf } from '../suppliers/text';

type Dependant = Linkable & Pick<Supplier, 'tier'>;

const partnersShown = 50;

const legalForm = /[ ,]+(?:inc|llc|ltd|limited|plc|corp|corporation|gmbh|ag|sa|sas|bv)$/;

/** Each supplier typed the name for itself, so "Acme, Inc." and "ACME" are one partner. */
const partnerKeyOf = (name: string) =>
  searchTextOf(nameKeyOf(name)).replaceAll('.', '').replace(legalForm, '');

type Named = Pick<Supplier, 'id' | 'name'>;

/** Finds a partner in the register. Of two rows that differ in legal form, the exact name wins. */
function rowFinder(suppliers: Named[]) {
  const keyed = suppliers.map((supplier) => ({ ...supplier, key: partnerKeyOf(supplier.name) }));
  return (name: string) => {
    const wanted = partnerKeyOf(name);
    const alike = keyed.filter(({ key }) => key === wanted);
    return alike.find((one) => nameKeyOf(one.name) === nameKeyOf(name)) ?? alike[0];
  };
}

/** The partners that suppliers' profiles name, the most relied on first. */
export async function relianceOf({ db, call }: Assessments, buyerVendorId: string) {
  const linkable = await linkableOf(db, buyerVendorId)
    .whereRaw(isCurrent)
    .select<Dependant[]>('tier')
    .orderByRaw(`${tierRank}, search_text, id`);
  const profiles = await profilesOf(call, linkable);

  // `relying` is by profile, since two `rows` of the register may be one company.
  type Partner = { name: string; relying: Map<string, Dependant>; rows: Dependant[] };
  const partners = new Map<string, Partner>();
  for (const supplier of linkable) {
    const profile = profiles.get(supplier.id);
    if (!profile) continue;
    for (const name of profile.partners) {
      const key = partnerKeyOf(name);
      const partner: Partner = partners.get(key) ?? { name, relying: new Map(), rows: [] };
      if (!partner.relying.has(profile.id)) partner.relying.set(profile.id, supplier);
      if (partner.rows.at(-1) !== supplier) partner.rows.push(supplier);
      partners.set(key, partner);
    }
  }
  return {
    profiles,
    partners: [...partners.values()].sort((a, b) => b.relying.size - a.relying.size),
  };
}

export async function concentrationOf(
  service: Assessments,
  buyerVendorId: string,
): Promise<Concentration> {
  const { db } = service;
  const { profiles, partners } = await relianceOf(service, buyerVendorId);
  const shared = partners.filter(({ relying }) => relying.size > 1);
  const shown = shared.slice(0, partnersShown);
  const own = await currentSuppliersOf(db, buyerVendorId)
    .orderBy(['createdAt', 'id'])
    .select<Named[]>('id', 'name');
  const rowOf = rowFinder(shown.length > 0 ? own : []);

  return {
    suppliers: own.length,
    withProfile: profiles.size,
    sharedPartners: shared.length,
    partners: shown.map(({ name, relying }) => ({
      name,
      supplierId: rowOf(name)?.id ?? null,
      suppliers: [...relying.values()],
    })),
  };
}
