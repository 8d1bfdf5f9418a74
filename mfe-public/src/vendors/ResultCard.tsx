import type { VendorCard } from '@attestry/contracts/vendors';
import {
  ButtonLink,
  Card,
  EvidenceBadge,
  formatMonth,
  formatNumber,
  GradeBadge,
  Row,
  Skeleton,
  Stack,
  Text,
  UserText,
  VisuallyHidden,
} from '@attestry/ui';
import { Download, Eye, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FrameworkBadge } from './FrameworkBadge';
import { FreshnessBadge, VendorIdentity } from './VendorIdentity';
import { profilePath, scoreBasis } from './wording';

/** A card shows this many frameworks, badges and partners. */
export const shownPerList = 3;

export const ResultGrid = styled.ul<{ $min: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(${({ $min }) => $min}px, 100%), 1fr));
  gap: var(--space-4);
  transition: opacity 150ms;

  &[aria-busy='true'] {
    opacity: 0.6;
  }
`;

const Blurb = styled(UserText)`
  display: -webkit-box;
  overflow: hidden;
  color: var(--text-secondary);
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
`;

const Foot = styled(Row)`
  margin-top: auto;
  padding-top: var(--space-3);
  border-top: 1px solid var(--border);
  font-size: var(--text-sm);
`;

const Activity = styled(Row)`
  color: var(--text-muted);
  font-size: var(--text-xs);
`;

export function More({ count }: { count: number }) {
  if (count <= shownPerList) return null;
  return (
    <Text as="span" size="xs" tone="muted">
      +{count - shownPerList}&nbsp;more
    </Text>
  );
}

function Count({ icon: Icon, value, label }: { icon: LucideIcon; value: number; label: string }) {
  return (
    <Row gap={1} title={label}>
      <Icon size={14} />
      <VisuallyHidden>{label}: </VisuallyHidden>
      {formatNumber(value)}
    </Row>
  );
}

interface ResultCardProps {
  vendor: VendorCard;
  /** Opposite the View button. */
  action?: ReactNode;
  /** More about the company, under its frameworks. */
  children?: ReactNode;
}

export function ResultCard({ vendor, action, children }: ResultCardProps) {
  const { companyName, description, frameworks, letterGrade, overallScore } = vendor;
  const activity = (
    <Activity gap={3}>
      <span>Updated {formatMonth(vendor.lastUpdated)}</span>
      <Count icon={Eye} value={vendor.profileViews} label="Views this month" />
      <Count icon={Download} value={vendor.documentDownloads} label="Downloads this month" />
    </Activity>
  );

  return (
    <Card as="li" padding={5} gap={3}>
      <VendorIdentity vendor={vendor} nameAs="h3">
        <FreshnessBadge vendor={vendor} short />
      </VendorIdentity>
      <Row>
        <GradeBadge grade={letterGrade} score={overallScore} />
        <EvidenceBadge score={vendor.evidenceScore} />
        {letterGrade && (
          <Text size="xs" tone="muted">
            {scoreBasis(vendor)}
          </Text>
        )}
      </Row>
      {description && <Blurb>{description}</Blurb>}
      {frameworks.length > 0 && (
        <Row gap={1}>
          {frameworks.slice(0, shownPerList).map((framework) => (
            <FrameworkBadge key={framework.id} framework={framework} />
          ))}
          <More count={frameworks.length} />
        </Row>
      )}
      {children}
      {action && activity}
      <Foot justify="space-between">
        {action ?? activity}
        <ButtonLink href={profilePath(vendor)} size="sm" aria-label={`View ${companyName}`}>
          View
        </ButtonLink>
      </Foot>
    </Card>
  );
}

export function ResultSkeletons({ min }: { min: number }) {
  return (
    <ResultGrid $min={min}>
      {Array.from({ length: 6 }, (_, index) => (
        <Card as="li" key={index} padding={5}>
          <Row gap={3} wrap={false}>
            <Skeleton width={40} height={40} />
            <Stack gap={2}>
              <Skeleton width={160} />
              <Skeleton width={110} height={10} />
            </Stack>
          </Row>
          <Skeleton width={72} height={22} />
          <Skeleton />
          <Skeleton width="70%" />
          <Skeleton width="45%" height={22} />
          <Skeleton height={28} />
        </Card>
      ))}
    </ResultGrid>
  );
}
