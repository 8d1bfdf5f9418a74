import type { Db } from '@attestry/service-kit';
import { partnersOf, type Partner } from '../partners/store';

export type Subprocessor = Pick<Partner, 'partnerName' | 'description' | 'location'>;

export const subprocessorsOf = (db: Db, vendorId: string): Promise<Subprocessor[]> =>
  partnersOf(db, [vendorId])
    .where({ isSubprocessor: true })
    .select('partnerName', 'description', 'location');

const describe = ({ partnerName, description, location }: Subprocessor) =>
  `${partnerName}${location ? ` (${location})` : ''}${description ? `: ${description}` : ''}`;

/** One line for each that was added, changed or removed. */
export function describeChanges(before: Subprocessor[], now: Subprocessor[]): string[] {
  const within = (list: Subprocessor[], { partnerName }: Subprocessor) =>
    list.find((other) => other.partnerName === partnerName);
  return [
    ...now.flatMap((it) => {
      const was = within(before, it);
      if (!was) return `Added ${describe(it)}`;
      return describe(was) === describe(it) ? [] : `Changed ${describe(it)}`;
    }),
    ...before.filter((it) => !within(now, it)).map(({ partnerName }) => `Removed ${partnerName}`),
  ];
}
