import type { VendorCard } from '@attestry/contracts/vendors';
import { Avatar, Badge, Row, Stack, Text } from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { profilePath } from './wording';

export const NameLink = styled(Link)`
  color: var(--text);
  font-size: 0.9375rem;
  font-weight: 600;
  letter-spacing: -0.012em;
  line-height: 1.35;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

const Names = styled(Stack)`
  flex: 1;
`;

function IndustryAndLocation({ vendor }: { vendor: VendorCard }) {
  const { industry, location } = vendor;
  return (
    <Text size="sm" tone="muted">
      {industry}
      {industry && location && ' · '}
      {location && <bdi>{location}</bdi>}
    </Text>
  );
}

interface VendorIdentityProps {
  vendor: VendorCard;
  nameAs: 'h2' | 'h3';
  /** At the far end. */
  children?: ReactNode;
}

export function VendorIdentity({ vendor, nameAs: Name, children }: VendorIdentityProps) {
  return (
    <Row gap={3} align="flex-start" wrap={false}>
      <Avatar name={vendor.companyName} logoId={vendor.logoId} />
      <Names gap={0}>
        <Name>
          <NameLink href={profilePath(vendor)}>
            <bdi>{vendor.companyName}</bdi>
          </NameLink>
        </Name>
        <IndustryAndLocation vendor={vendor} />
      </Names>
      {children}
    </Row>
  );
}

export function FreshnessBadge({ vendor, short }: { vendor: VendorCard; short?: boolean }) {
  if (vendor.freshness === 'new')
    return <Badge tone="brand">{short ? 'New' : 'New Profile'}</Badge>;
  return vendor.freshness && !short ? <Badge tone="brand">Recently Updated</Badge> : null;
}
