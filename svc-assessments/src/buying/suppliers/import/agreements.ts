import { isDeepStrictEqual } from 'node:util';
import { agreementFields, endsBeforeItStarts } from '@attestry/contracts/assessments';
import { groupBy } from '../../../base/group-by';
import { mostAgreements } from '../agreements/store';
import {
  amended,
  blankAgreement,
  type AgreementChanges,
  type AgreementRow,
} from '../agreements/terms';
import type { Supplier } from '../supplier';
import { isSameName } from '../text';
import type { Reading } from './reading';
import type { Entry } from './rows';

function termsIn({
  agreementStart,
  agreementEnd,
  renewal,
  noticePeriod,
  dpaSigned,
}: Entry['values']): AgreementChanges {
  const [count, unit] = noticePeriod?.split(' ') ?? [];
  return {
    startDate: agreementStart,
    endDate: agreementEnd,
    renewalMonths: renewal === undefined ? undefined : Number(renewal) || null,
    noticePeriod: count === undefined ? undefined : Number(count),
    noticeUnit: unit === undefined ? undefined : unit === 'months' ? 'months' : 'days',
    dpaSigned: dpaSigned === undefined ? undefined : dpaSigned === 'true',
  };
}

/** The agreements that one company's rows add or change. Rows with the same terms are one agreement. */
export function agreementsFrom(
  supplier: Supplier,
  stored: AgreementRow[],
  entries: Entry[],
  { warn, mapping, now }: Reading & { now: Date },
) {
  const described = entries.filter(({ values }) => agreementFields.some((field) => values[field]));
  const distinct = groupBy(described, ({ values }) =>
    agreementFields.map((field) => values[field]).join('\n'),
  );
  const unclaimed = new Set(stored);
  let room = mostAgreements - stored.length;

  return [...distinct.values()].flatMap(([entry]) => {
    if (!entry) return [];
    const { row, values } = entry;
    const title = values.agreement ?? ((distinct.size > 1 && values.service) || 'Contract');
    const isOnlyOne = distinct.size === 1 && stored.length === 1;
    const match =
      [...unclaimed].find((one) => isSameName(one.title, title)) ??
      [...unclaimed].find(
        (one) => !values.agreement && (isOnlyOne || one.endDate === values.agreementEnd),
      );
    if (match) unclaimed.delete(match);

    const after = amended(match ?? { ...blankAgreement(supplier), title }, termsIn(values), now);
    const obstacle = endsBeforeItStarts(after)
      ? 'it would end before it starts'
      : !match && room-- <= 0 && `a supplier has at most ${mostAgreements}`;
    if (obstacle) warn(row, mapping.agreementEnd ?? '', `This agreement is not used: ${obstacle}.`);
    return obstacle || (match && isDeepStrictEqual(after, amended(match, {}, now))) ? [] : after;
  });
}
