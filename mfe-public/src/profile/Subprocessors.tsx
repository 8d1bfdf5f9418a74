import type { Partner } from '@attestry/contracts/vendors';
import { media, Text, UserText, VisuallyHidden } from '@attestry/ui';
import { MapPin } from 'lucide-react';
import { styled } from 'styled-components';
import { ProfileSection } from './ProfileSection';

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 5fr) minmax(0, 3fr);
  gap: var(--space-1) var(--space-4);
  padding-block: var(--space-3);
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
  break-inside: avoid;

  &:last-child {
    padding-bottom: 0;
  }

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Place = styled(Text)`
  display: flex;
  gap: 6px;

  svg {
    margin-top: 3px;
  }
`;

export function Subprocessors({ partners }: { partners: readonly Partner[] }) {
  if (partners.length === 0) return null;
  return (
    <ProfileSection
      anchor="subprocessors"
      title="Subprocessors"
      description="Who else handles customers’ data, why, and where."
    >
      <ul>
        {partners.map(({ id, partnerName, partnerType, description, location }) => (
          <Item key={id}>
            <div>
              <Text strong>
                <bdi>{partnerName}</bdi>
              </Text>
              {partnerType && (
                <Text size="xs" tone="muted">
                  <bdi>{partnerType}</bdi>
                </Text>
              )}
            </div>
            <Text as="div" tone="secondary">
              <UserText>{description ?? 'No purpose given'}</UserText>
            </Text>
            <Place tone="muted">
              <MapPin size={14} />
              <VisuallyHidden>Location: </VisuallyHidden>
              <bdi>{location ?? 'Not given'}</bdi>
            </Place>
          </Item>
        ))}
      </ul>
    </ProfileSection>
  );
}
