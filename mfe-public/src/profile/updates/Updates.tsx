import { trustPageLimits } from '@attestry/contracts/catalog';
import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Button,
  errorMessage,
  formatDate,
  Notice,
  Stack,
  Text,
  TextButton,
  useApiQuery,
  UserText,
} from '@attestry/ui';
import { Bell } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { styled } from 'styled-components';
import { ProfileSection } from '../ProfileSection';

const SubscribeDialog = lazy(() => import(/* webpackChunkName: "subscribe" */ './SubscribeDialog'));

const Entry = styled.li`
  padding-left: var(--space-3);
  border-left: 2px solid var(--brand-border);
  overflow-wrap: anywhere;
`;

export function Updates({ vendor }: { vendor: VendorProfile }) {
  const { updates, uniqueId, partners } = vendor;
  const [showAll, setShowAll] = useState(false);
  const [isSubscribing, setSubscribing] = useState(false);
  const all = useApiQuery(
    'GET /api/vendors/:uniqueId/updates',
    { params: { uniqueId }, query: { pageSize: trustPageLimits.updates } },
    { enabled: showAll, staleTime: 0 },
  );
  if (updates.total === 0 && !partners.some(({ isSubprocessor }) => isSubprocessor)) return null;
  const { items } = (showAll && all.data) || updates;

  return (
    <ProfileSection
      anchor="updates"
      title="Updates"
      actions={
        vendor.status === 'listed' && (
          <Button size="sm" icon={Bell} data-print="hide" onClick={() => setSubscribing(true)}>
            Subscribe
          </Button>
        )
      }
    >
      {items.length === 0 ? (
        <Text tone="muted">None yet. Subscribe to hear when the company posts one.</Text>
      ) : (
        <Stack as="ul">
          {items.map(({ id, title, text, postedAt }) => (
            <Entry key={id}>
              <Text size="xs" tone="muted">
                {formatDate(postedAt)}
              </Text>
              <Text strong>
                <bdi>{title}</bdi>
              </Text>
              {text && (
                <Text as="div" size="sm" tone="secondary">
                  <UserText>{text}</UserText>
                </Text>
              )}
            </Entry>
          ))}
        </Stack>
      )}
      <Notice tone="danger">{showAll && all.error && errorMessage(all.error)}</Notice>
      {updates.total > updates.items.length && (
        <TextButton onClick={() => setShowAll(!showAll)}>
          {showAll ? 'Show fewer updates' : `Show all ${updates.total} updates`}
        </TextButton>
      )}
      <Suspense>
        {isSubscribing && <SubscribeDialog vendor={vendor} onClose={() => setSubscribing(false)} />}
      </Suspense>
    </ProfileSection>
  );
}
