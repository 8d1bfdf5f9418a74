import { documentGroups, frameworks } from '@attestry/contracts/catalog';
import type { VendorProfile } from '@attestry/contracts/vendors';
import { Badge, EvidenceBadge, Numeric, ScoreBar, Text } from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { frameworkBases, scoreBasis } from '../vendors/wording';

interface ComparisonRow {
  label: string;
  cell: (vendor: VendorProfile) => ReactNode;
}

const Scored = styled.div`
  display: grid;
  grid-template-columns: 3.2em minmax(0, 180px);
  align-items: center;
  gap: var(--space-2);
  font-weight: 560;
`;

const absent = (text: string) => (
  <Text as="span" tone="muted">
    {text}
  </Text>
);

const fact = (text: string | null) => (text ? <bdi>{text}</bdi> : absent('Not given'));

function domainRows(vendors: readonly VendorProfile[]): ComparisonRow[] {
  const names = new Set(
    vendors.flatMap((vendor) => vendor.assessments.map(({ domain }) => domain)),
  );
  return [...names].map((label) => ({
    label,
    cell({ assessments }) {
      const score = assessments.find(({ domain }) => domain === label)?.domainScore;
      if (score === undefined) return absent('Not assessed');
      return (
        <Scored>
          <Numeric>{score}%</Numeric>
          <ScoreBar score={score} />
        </Scored>
      );
    },
  }));
}

function frameworkRows(vendors: readonly VendorProfile[]): ComparisonRow[] {
  const declared = vendors.flatMap((vendor) => vendor.frameworks.map(({ value }) => value));
  return frameworks
    .filter(({ value }) => declared.includes(value))
    .map(({ value, shortLabel }) => ({
      label: shortLabel,
      cell(vendor) {
        const basis = vendor.frameworks.find((each) => each.value === value)?.basis;
        if (!basis) return absent('Not declared');
        const { label, tone, icon } = frameworkBases[basis];
        return (
          <Badge tone={tone} icon={icon}>
            {label}
          </Badge>
        );
      },
    }));
}

function documentRows(vendors: readonly VendorProfile[]): ComparisonRow[] {
  const present = vendors.flatMap((vendor) => vendor.documents.map(({ group }) => group));
  return documentGroups
    .filter((group) => present.includes(group))
    .map((label) => ({
      label,
      cell(vendor) {
        const documents = vendor.documents.filter(({ group }) => group === label);
        const expired = documents.filter(({ current }) => !current).length;
        const counts = [
          documents.length > expired && `${documents.length - expired} current`,
          expired > 0 && `${expired} out of date`,
        ];
        return counts.filter(Boolean).join(', ') || absent('None');
      },
    }));
}

/** A row appears when at least one of the companies has something to put in it. */
export function comparisonSections(vendors: readonly VendorProfile[]) {
  const sections: { title: string; rows: ComparisonRow[] }[] = [
    {
      title: 'Security maturity',
      rows: [
        { label: 'Basis', cell: scoreBasis },
        {
          label: 'Evidence',
          cell: ({ evidenceScore }) =>
            evidenceScore === null ? (
              absent('Not assessed')
            ) : (
              <EvidenceBadge score={evidenceScore} />
            ),
        },
        { label: 'Risk level', cell: ({ riskLevel }) => riskLevel ?? absent('Not assessed') },
        ...domainRows(vendors),
      ],
    },
    { title: 'Compliance frameworks', rows: frameworkRows(vendors) },
    { title: 'Documents', rows: documentRows(vendors) },
    {
      title: 'Company',
      rows: [
        { label: 'Industry', cell: ({ industry }) => fact(industry) },
        { label: 'Employees', cell: ({ companySize }) => fact(companySize) },
        { label: 'Location', cell: ({ location }) => fact(location) },
      ],
    },
  ];
  return sections.filter(({ rows }) => rows.length > 0);
}
