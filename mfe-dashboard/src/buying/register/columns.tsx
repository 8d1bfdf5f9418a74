// Every column that the register can show after the name. Each cell is one line.
import {
  customColumnOf,
  lifecycleLabels,
  portfolioSorts,
  standardColumns,
  type CustomField,
  type PortfolioCompany,
  type PortfolioSort,
} from '@attestry/contracts/assessments';
import {
  formatDate,
  GradeBadge,
  plural,
  Row,
  Text,
  VisuallyHidden,
  type Column,
} from '@attestry/ui';
import { CalendarClock, FileCheck, Flag, type LucideIcon } from 'lucide-react';
import { styled } from 'styled-components';
import { MustPassFailedBadge } from '../../assessments/review/badges';
import { inWords } from '../custom-fields/values';
import { OwnerName } from '../suppliers/owners';
import { StandingMark } from '../suppliers/StandingMark';
import { TierMark } from '../suppliers/tiers';

type SupplierColumn = Column<PortfolioCompany>;
type Look = Pick<SupplierColumn, 'cell' | 'clipAt' | 'align'>;

/** Its parts are inline, so that they wrap on a card and not in a row. */
const Line = styled.div`
  > * {
    margin-right: 6px;
    vertical-align: middle;
  }

  > :last-child {
    margin-right: 0;
  }
`;

const Aside = styled.span`
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 2px;
  color: var(--text-muted);
  font-size: var(--text-xs);
`;

/** A figure beside an icon, which `words` spell out. */
function Figure(props: { icon: LucideIcon; figure: string | number; words: string }) {
  const { icon: Icon, figure, words } = props;
  return (
    <Aside title={words}>
      <Icon size={12} />
      <span aria-hidden>{figure}</span>
      <VisuallyHidden>{words}</VisuallyHidden>
    </Aside>
  );
}

function Result(supplier: PortfolioCompany) {
  const { latestGrade, latestScore, latestRiskLevel, evidenceScore } = supplier;
  if (!supplier.latestCompletedAt) return <Text tone="muted">Not assessed</Text>;
  return (
    <Line>
      <GradeBadge grade={latestGrade} score={latestScore} />
      {supplier.latestFailedMustPass > 0 ? (
        <MustPassFailedBadge />
      ) : (
        latestRiskLevel && <Aside>{latestRiskLevel} Risk</Aside>
      )}
      {evidenceScore !== null && supplier.latestFailedMustPass === 0 && (
        <Figure
          icon={FileCheck}
          figure={`${evidenceScore}%`}
          words={`${evidenceScore}% evidence-backed`}
        />
      )}
    </Line>
  );
}

function Status(supplier: PortfolioCompany) {
  const { openFindings } = supplier;
  return (
    <Line>
      <StandingMark supplier={supplier} />
      {openFindings > 0 && (
        <Figure icon={Flag} figure={openFindings} words={plural(openFindings, 'open finding')} />
      )}
    </Line>
  );
}

function Services({ services }: PortfolioCompany) {
  const names = services.map(({ name }) => name);
  return (
    <Row gap={1} wrap={false} title={names.join('\n')}>
      <bdi>{names[0]}</bdi>
      {names.length > 1 && <Aside>+{names.length - 1}</Aside>}
    </Row>
  );
}

function NextReview({ date, isDue }: { date: string; isDue: boolean }) {
  if (!isDue) return formatDate(date);
  return (
    <Text tone="warning" strong title="Review due">
      {formatDate(date)}{' '}
      <CalendarClock size={12} style={{ display: 'inline', verticalAlign: -1 }} />
      <VisuallyHidden>Review due</VisuallyHidden>
    </Text>
  );
}

const text = (
  clipAt: number,
  of: (supplier: PortfolioCompany) => string | null | undefined,
): Look => ({
  clipAt,
  cell(supplier) {
    const value = of(supplier);
    return value && <bdi title={value}>{value}</bdi>;
  },
});

const date = (of: (supplier: PortfolioCompany) => string | null): Look => ({
  cell: (supplier) => inWords('date', of(supplier)),
});

const joined = (texts: (string | null)[]) => [...new Set(texts.filter(Boolean))].join(', ');

const looks: Record<Exclude<PortfolioSort, 'name'>, Look> = {
  service: { clipAt: 100, cell: (it) => it.service && <Services {...it} /> },
  tier: { cell: ({ tier }) => <TierMark tier={tier} /> },
  owner: { clipAt: 84, cell: ({ owner }) => owner && <OwnerName owner={owner} /> },
  score: { cell: (it) => <Result {...it} /> },
  standing: { cell: (it) => <Status {...it} /> },
  review: {
    cell: (it) => it.nextReviewDate && <NextReview date={it.nextReviewDate} isDue={it.reviewDue} />,
  },
  assessed: date((it) => it.latestCompletedAt),
  lifecycle: { cell: ({ lifecycle }) => lifecycleLabels[lifecycle] },
  contact: text(180, (it) => joined([it.contactName, it.contactEmail])),
  website: text(140, (it) => it.website?.replace(/^https?:\/\//, '')),
  legalName: text(160, (it) => it.legalName),
  country: text(100, (it) => it.country),
  registrationNumber: text(120, (it) => it.registrationNumber),
  lei: { cell: ({ lei }) => lei },
  dataKinds: text(180, (it) => joined(it.services.flatMap(({ dataKinds }) => dataKinds))),
  dataLocation: text(120, (it) => joined(it.services.map(({ dataLocation }) => dataLocation))),
  notice: date((it) => it.noticeDate),
  dpa: { cell: ({ dpaSigned }) => inWords('yes_no', dpaSigned) },
  added: date((it) => it.createdAt),
};

function lookOf({ id, type }: CustomField): Look {
  const cell = ({ custom }: PortfolioCompany) => inWords(type, custom[id]);
  if (type === 'text' || type === 'list') return text(120, cell);
  return { cell, align: type === 'number' ? 'end' : undefined };
}

/** Spare room goes to the columns that would be cut short. */
const fitted = (look: Look) => ({ ...look, sortable: true, width: look.clipAt ? undefined : 1 });

export const columnsWith = (fields: CustomField[]): SupplierColumn[] => [
  ...portfolioSorts.flatMap((key) =>
    key === 'name' ? [] : { key, header: standardColumns[key].label, ...fitted(looks[key]) },
  ),
  ...fields.map((field) => ({
    key: customColumnOf(field),
    header: field.label.length > 30 ? `${field.label.slice(0, 30)}…` : field.label,
    ...fitted(lookOf(field)),
  })),
];
