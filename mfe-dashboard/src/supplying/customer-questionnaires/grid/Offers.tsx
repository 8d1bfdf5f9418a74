import {
  inFileWords,
  inWords,
  otherThan,
  type CustomerQuestion,
} from '@attestry/contracts/assessments';
import { Badge, Button, Row, SearchInput, Skeleton, Stack, Text, useApiQuery } from '@attestry/ui';
import { useState } from 'react';
import { styled } from 'styled-components';
import { shortened } from '../../../answers/labelledQuestions';
import { sourceAndDateOf } from '../../../answers/source';
import { answerLibraryRead } from '../../answer-library/cache';
import { candidateKeys, take, type Candidate } from './candidates';
import { FromDocuments } from './FromDocuments';
import { Key } from './parts';
import type { GridStore } from './store';

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  overflow-wrap: anywhere;
`;

interface OffersProps {
  store: GridStore;
  question: CustomerQuestion;
  /** Undefined until they have been read. */
  candidates: Candidate[] | undefined;
}

function Offer({
  store,
  question,
  candidate,
  shortcut,
}: Omit<OffersProps, 'candidates'> & { candidate: Candidate; shortcut?: string }) {
  const { known, likely, reversed } = candidate;
  const { unmatched, writtenFor } = inFileWords(question, known, { reversed });
  const other = otherThan(store.state.getState().summary.customerName, writtenFor);

  return (
    <Item>
      <Stack gap={1}>
        <Text size="sm" tone="secondary">
          <bdi>{shortened(known.question, 220)}</bdi>
        </Text>
        <Text size="sm">
          <strong>
            <bdi>{shortened(inWords(known), 220)}</bdi>
          </strong>{' '}
          <bdi>{shortened(known.comment ?? '', 220)}</bdi>
        </Text>
        <Row gap={1}>
          {likely && !reversed && <Badge tone="success">Likely</Badge>}
          {reversed && (
            <Badge tone="warning">May ask the opposite: choose Yes or No yourself</Badge>
          )}
          {unmatched && !reversed && <Badge tone="warning">Not in this file’s list</Badge>}
          {other && (
            <Badge tone="warning">
              Written for <bdi>{other}</bdi>
            </Badge>
          )}
          <Text as="span" size="xs" tone="muted">
            <bdi>{sourceAndDateOf(known)}</bdi>
          </Text>
        </Row>
      </Stack>
      <Button
        size="sm"
        aria-label={`Take the answer to ${known.question}`}
        onClick={() => take(store, question, candidate)}
      >
        Take {shortcut && <Key>{shortcut.toUpperCase()}</Key>}
      </Button>
    </Item>
  );
}

/** What the library has for a question, or for any words that are searched for. */
export function Offers({ store, question, candidates }: OffersProps) {
  const [search, setSearch] = useState('');
  const found = useApiQuery(
    answerLibraryRead,
    { query: { search, pageSize: 5 } },
    { enabled: search !== '' },
  );
  const shown = search ? found.data?.items.map((known) => ({ known })) : candidates;

  return (
    <Stack gap={2} role="group" aria-label="From your library">
      <SearchInput
        data-search
        label="Search your library"
        placeholder="Search your library"
        value={search}
        onSearch={setSearch}
      />
      <Stack as="ul" gap={2}>
        {shown?.map((candidate, index) => (
          <Offer
            key={candidate.known.id}
            {...{ store, question, candidate }}
            shortcut={search ? undefined : candidateKeys[index]}
          />
        ))}
      </Stack>
      {!shown && !found.isError && <Skeleton height={88} />}
      {shown?.length === 0 && (
        <Text size="sm" tone="muted">
          {search ? 'No answer has these words.' : 'Your library has nothing like this question.'}
        </Text>
      )}
      {search && found.isError && (
        <Text size="sm" tone="danger">
          The search failed. Try again.
        </Text>
      )}
      {!candidates?.some(({ likely }) => likely) && <FromDocuments {...{ store, question }} />}
    </Stack>
  );
}
