import { shownWithProfile } from '@attestry/contracts/catalog';
import type { ProfileAnswer, VendorProfile } from '@attestry/contracts/vendors';
import {
  Heading,
  Notice,
  Pagination,
  plural,
  QueryView,
  Row,
  SearchInput,
  Select,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  VisuallyHidden,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { answersRead } from '../access/cache';
import { RequestButton } from '../access/RequestButton';
import type { Access } from '../access/useAccess';
import { ProfileSection } from '../ProfileSection';
import { AnswerEntry } from './AnswerEntry';

const pageSize = shownWithProfile.answers;

const Filters = styled(Row)`
  > :first-child {
    flex: 3 1 240px;
  }

  > :nth-child(2) {
    flex: 1 1 180px;
  }
`;

const Topic = styled(Heading)`
  padding-bottom: var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-xs);
  letter-spacing: 0.05em;
  text-transform: uppercase;
`;

function ByTopic({ items, hasTopics }: { items: ProfileAnswer[]; hasTopics: boolean }) {
  return [...new Set(items.map(({ topic }) => topic))].map((topic) => (
    <div key={topic}>
      {hasTopics && (
        <Topic forwardedAs="h3">
          <bdi>{topic ?? 'Other'}</bdi>
        </Topic>
      )}
      <ul>
        {items
          .filter((item) => item.topic === topic)
          .map((item) => (
            <AnswerEntry key={item.id} {...item} />
          ))}
      </ul>
    </div>
  ));
}

function Withheld({ count, access }: { count: number; access: Access }) {
  const { askable, pending } = access;
  const mayAsk = askable.length > 0 && pending.length === 0;
  return (
    <Notice
      icon={Lock}
      action={mayAsk && <RequestButton request="all">Become a Reader</RequestButton>}
    >
      {plural(count, 'answer')} {count === 1 ? 'is' : 'are'} for approved readers.{' '}
      {pending.length > 0
        ? 'You become one when your request is granted.'
        : mayAsk && 'You become one with access to any document that is shared on request.'}
    </Notice>
  );
}

export function Answers({ vendor, access }: { vendor: VendorProfile; access: Access }) {
  const { answers: first, uniqueId } = vendor;
  const [{ search, topic, page }, setFilters] = useState({ search: '', topic: '', page: 1 });
  const isFiltered = search !== '' || topic !== '';
  const isNewReader = access.granted.length > 0 && first.withheld > 0;
  const needsOwnRead = isFiltered || page > 1 || isNewReader;
  const found = useApiQuery(
    answersRead,
    { params: { uniqueId }, query: { search, topic, page, pageSize } },
    {
      enabled: needsOwnRead,
      staleTime: 0,
      placeholderData: keepPreviousData,
      // The profile hears of a grant a moment after it is made.
      refetchInterval: ({ state }) =>
        isNewReader && state.dataUpdateCount < 10 && state.data?.items.some(({ answer }) => !answer)
          ? 1000
          : false,
    },
  );
  if (first.total === 0) return null;
  const data = needsOwnRead && (found.data ?? found.error) ? found.data : first;

  function turnTo(next: number) {
    setFilters({ search, topic, page: next });
    document.getElementById('answers')?.scrollIntoView();
  }

  return (
    <ProfileSection
      anchor="answers"
      title="Questions and Answers"
      description="What customers ask, in the company’s own words."
    >
      <Filters data-print="hide">
        <SearchInput
          label="Search the answers"
          placeholder="Search the answers"
          value={search}
          onSearch={(text) => setFilters({ search: text, topic, page: 1 })}
        />
        {first.topics.length > 1 && (
          <Select
            aria-label="Topic"
            placeholder="All topics"
            options={first.topics}
            value={topic}
            onChange={({ target }) => setFilters({ search, topic: target.value, page: 1 })}
          />
        )}
      </Filters>
      {first.withheld > 0 && !isNewReader && <Withheld count={first.withheld} access={access} />}
      <VisuallyHidden role="status">
        {isFiltered && data && `${plural(data.total, 'answer')} found`}
      </VisuallyHidden>
      <QueryView
        query={{
          data,
          error: needsOwnRead ? found.error : null,
          isFetching: found.isFetching,
          refetch: found.refetch,
        }}
        skeleton={<Skeleton height={200} />}
        empty={<Text tone="muted">No answer has those words. Try fewer, or another topic.</Text>}
      >
        {({ items, total }) => (
          <Stack gap={3}>
            <ByTopic items={items} hasTopics={first.topics.length > 0} />
            <Pagination label="Pages of answers" {...{ page, pageSize, total }} onChange={turnTo} />
          </Stack>
        )}
      </QueryView>
    </ProfileSection>
  );
}
