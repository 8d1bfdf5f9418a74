// A supplier's services, and how its own `service` and `tier` stand for them.
import {
  highestTier,
  proposeTier,
  tiers,
  type ServiceForm,
  type SupplierService,
  type Tier,
  type TieringRubric,
} from '@attestry/contracts/assessments';
import { invalidField } from '@attestry/service-kit';
import { distinctNames, isSameName, tidyLine, tidyOrNull } from './text';

export interface Serving {
  services: SupplierService[];
  service: string | null;
  tier: Tier | null;
}

export const newService = (name: string): SupplierService => ({
  name,
  tier: null,
  proposedTier: null,
  tierReason: null,
  owner: null,
  dataKinds: [],
  dataLocation: null,
  answers: {},
});

/** Renames or removes the first. A name that another has brings that one to the front. */
export function withFirstNamed(services: SupplierService[], name: string | null) {
  if (name === null) return services.slice(1);
  const first = services.find((one) => isSameName(one.name, name)) ?? services[0];
  return [{ ...(first ?? newService(name)), name }, ...services.filter((one) => one !== first)];
}

/** The reason for one tier does not explain another. */
export const movedTo = (service: SupplierService, tier: Tier | null, reason?: string | null) =>
  tier === service.tier
    ? service
    : { ...service, tier, tierReason: tier === service.proposedTier ? null : (reason ?? null) };

/** 0 for the most critical, and last for none. */
export const rankOf = (tier: Tier | null) => (tier ? tiers.indexOf(tier) : tiers.length);

/** Makes `tier` the highest, by lowering those above it or raising the one that was highest. */
export function withHighest(
  services: SupplierService[],
  tier: Tier | null,
  reason?: string | null,
) {
  const was = highestTier(services);
  const leader = services.find((one) => one.tier === was);
  return services.map((one) =>
    one === leader || rankOf(one.tier) < rankOf(tier) ? movedTo(one, tier, reason) : one,
  );
}

/** An earlier release writes only `service` and `tier`, so those have the last word. */
export const servicesOf = ({ services, service, tier }: Serving) =>
  service === null ? [] : withHighest(withFirstNamed(services, service), tier);

const isOffered = ({ questions }: TieringRubric, [questionId, optionId]: [string, string]) =>
  questions.some(
    ({ id, options }) => id === questionId && options.some((it) => it.id === optionId),
  );

/** Under a changed rubric. One whose tier was the proposed one follows the new proposal. */
export function underRubric(service: SupplierService, rubric: TieringRubric): SupplierService {
  const answers = Object.fromEntries(
    Object.entries(service.answers).filter((it) => isOffered(rubric, it)),
  );
  const proposedTier = proposeTier(rubric, answers);
  const tier =
    service.tier === service.proposedTier ? (proposedTier ?? service.tier) : service.tier;
  const tierReason = tier === proposedTier ? null : service.tierReason;
  return { ...service, answers, proposedTier, tier, tierReason };
}

export function servicesFrom(forms: ServiceForm[], rubric: TieringRubric): SupplierService[] {
  if (distinctNames(forms.map(({ name }) => name)).length < forms.length) {
    throw invalidField('services', 'Each service of a supplier needs a name of its own');
  }
  return forms.map(({ answers = {}, ...form }) => {
    if (!Object.entries(answers).every((answer) => isOffered(rubric, answer))) {
      throw invalidField(
        'services',
        'An answer is not in your tiering rubric, which may have changed',
      );
    }
    const proposedTier = proposeTier(rubric, answers);
    const tier = form.tier ?? proposedTier;
    return {
      name: tidyLine(form.name),
      tier,
      proposedTier,
      tierReason: tier === proposedTier ? null : tidyOrNull(form.tierReason),
      owner: tidyOrNull(form.owner),
      dataKinds: distinctNames(form.dataKinds ?? []),
      dataLocation: tidyOrNull(form.dataLocation),
      answers,
    };
  });
}

/** Why the supplier cannot be saved, if a service overrides the rubric and does not say why. */
export function missingReason({ name, services }: Serving & { name: string }) {
  const bare = services.find(
    (it) => it.proposedTier && it.tier !== it.proposedTier && !it.tierReason,
  );
  return (
    bare &&
    `Your rubric proposes the ${bare.proposedTier} tier for ${bare.name} from ${name}. Give a reason for another.`
  );
}

export function requireReasons(supplier: Serving & { name: string }) {
  const message = missingReason(supplier);
  if (message) throw invalidField('tierReason', message);
}
