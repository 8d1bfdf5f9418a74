// The services that one company's rows add or change.
import {
  maxServices,
  serviceFields,
  tiers,
  type SupplierService,
} from '@attestry/contracts/assessments';
import { groupBy } from '../../../base/group-by';
import { movedTo, newService, servicesOf } from '../services';
import type { Changes, Supplier } from '../supplier';
import { isSameName, nameKeyOf } from '../text';
import { firstValues, type Reading, type Values } from './reading';
import type { Entry } from './rows';
import { quoted } from './values';

const tierOf = ({ tier }: Values) => tiers.find((one) => one === tier);

function withValues(service: SupplierService, values: Values): SupplierService {
  const moved = movedTo(service, tierOf(values) ?? service.tier);
  return {
    ...moved,
    tierReason: moved.tier === moved.proposedTier ? null : (values.tierReason ?? moved.tierReason),
    owner: values.serviceOwner ?? service.owner,
    dataKinds: values.dataKinds?.split('; ') ?? service.dataKinds,
    dataLocation: values.dataLocation ?? service.dataLocation,
  };
}

const isOnlyNamed = ({ owner, dataKinds, dataLocation, proposedTier }: SupplierService) =>
  !(owner ?? dataLocation ?? proposedTier) && dataKinds.length === 0;

export const rowsByService = (entries: Entry[]) => [
  ...groupBy(
    entries.filter(({ values }) => values.service),
    ({ values }) => nameKeyOf(values.service ?? ''),
  ).values(),
];

export function servicesIn(
  stored: Supplier | undefined,
  entries: Entry[],
  reading: Reading,
): Changes {
  const had = stored ? servicesOf(stored) : [];
  const named = rowsByService(entries);
  const isDescribed = entries.some(
    ({ values }) => values.serviceOwner ?? values.dataKinds ?? values.dataLocation,
  );
  if (named.length === 0 && !isDescribed) {
    const values = firstValues(entries, ['tier', 'tierReason'], reading);
    return { tier: tierOf(values), tierReason: values.tierReason };
  }

  // A row that names no service is about the first.
  const [first = [], ...others] = named;
  const groups = [
    entries.filter((entry) => !entry.values.service || first.includes(entry)),
    ...others,
  ];
  const ownsEach = groups.length > 1 && !reading.mapping.serviceOwner;
  const services = [...had];

  for (const rows of groups) {
    const values = firstValues(
      rows,
      ['tier', ...serviceFields, ...(ownsEach ? (['owner'] as const) : [])],
      reading,
    );
    if (ownsEach) values.serviceOwner = values.owner;
    const name =
      rows.find((it) => it.values.service)?.values.service ?? had[0]?.name ?? 'Unnamed service';
    const warn = (message: string) =>
      reading.warn(rows[0]?.row ?? 0, reading.mapping.service ?? '', message);
    const place = services.findIndex((one) => isSameName(one.name, name));
    const [known, only] = [services[place], had.length === 1 && groups.length === 1 && had[0]];

    if (known) services[place] = withValues(known, values);
    else if (only && isOnlyNamed(only)) {
      warn(
        `The service ${quoted(only.name)} becomes ${quoted(name)}. To keep both, give each a row.`,
      );
      services[0] = withValues({ ...only, name }, values);
    } else if (services.length < maxServices) services.push(withValues(newService(name), values));
    else warn(`${quoted(name)} is not used: a supplier has at most ${maxServices} services.`);
  }
  return { services };
}
