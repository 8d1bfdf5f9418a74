import type { Partner } from '@attestry/contracts/vendors';
import { Avatar, Grid, Row, Text, TextButton } from '@attestry/ui';
import { useState } from 'react';
import { ProfileSection } from './ProfileSection';

const shownAtFirst = 8;

export function Partners({ partners }: { partners: readonly Partner[] }) {
  const [showAll, setShowAll] = useState(false);
  if (partners.length === 0) return null;

  return (
    <ProfileSection title="Business Network" description="Partners, as named by the company.">
      <Grid as="ul" gap={3} min={190}>
        {partners.slice(0, showAll ? undefined : shownAtFirst).map((partner) => (
          <Row as="li" key={partner.id} gap={3} wrap={false}>
            <Avatar name={partner.partnerName} size={28} />
            <div>
              <bdi>{partner.partnerName}</bdi>
              {partner.partnerType && (
                <Text size="xs" tone="muted">
                  <bdi>{partner.partnerType}</bdi>
                </Text>
              )}
            </div>
          </Row>
        ))}
      </Grid>
      {partners.length > shownAtFirst && (
        <TextButton onClick={() => setShowAll(!showAll)}>
          {showAll ? 'Show fewer' : `Show all ${partners.length}`}
        </TextButton>
      )}
    </ProfileSection>
  );
}
