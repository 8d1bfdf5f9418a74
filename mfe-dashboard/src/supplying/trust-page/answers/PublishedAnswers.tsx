import type { LibraryAnswer, PublishedAnswer } from '@attestry/contracts/assessments';
import {
  api,
  Badge,
  Button,
  EmptyState,
  NoMatches,
  Notice,
  plural,
  Row,
  SearchInput,
  Stack,
  Text,
  useApiQuery,
  UserText,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { Globe, Lock, MessageSquareText, Plus } from 'lucide-react';
import { useState } from 'react';
import { shortened } from '../../../answers/labelledQuestions';
import { useCompany } from '../../../company/useCompany';
import { PagedTable } from '../../../lists/PagedTable';
import { pageSize, usePageNumber } from '../../../lists/usePageNumber';
import { useRemoval } from '../../../lists/useRemoval';
import { answerLibraryTag, publishedRead, publishedSummaryRead } from '../../answer-library/cache';
import { ChooseDialog } from './ChooseDialog';
import { PublishDialog } from './PublishDialog';

const columns: Column<PublishedAnswer>[] = [
  {
    key: 'answer',
    header: 'Question and answer',
    cell: ({ question, value, text, comment, outdated }) => (
      <Stack gap={1} align="flex-start">
        <Text strong>
          <bdi>{question}</bdi>
        </Text>
        <Text as="div" size="sm" tone="secondary">
          <UserText>{shortened([value ?? text, comment].filter(Boolean).join(' · '))}</UserText>
        </Text>
        {outdated && <Badge tone="warning">Changed in your library</Badge>}
      </Stack>
    ),
  },
  { key: 'topic', header: 'Topic', width: 170, cell: ({ topic }) => <bdi>{topic ?? '–'}</bdi> },
  {
    key: 'audience',
    header: 'Readers',
    width: 130,
    cell: ({ audience }) =>
      audience === 'public' ? (
        <Badge icon={Globe}>Anyone</Badge>
      ) : (
        <Badge tone="brand" icon={Lock}>
          Approved
        </Badge>
      ),
  },
];

export function PublishedAnswers() {
  const { canEdit } = useCompany();
  const [page, setPage] = usePageNumber();
  const { filters, setFilters, clearFilters } = useUrlFilters({ search: '' });
  const outdated = useApiQuery(publishedSummaryRead).data?.outdatedIds.length ?? 0;
  const [isChoosing, setChoosing] = useState(false);
  const [publishing, setPublishing] = useState<{
    answers: LibraryAnswer[];
    published?: PublishedAnswer;
  }>();

  const removal = useRemoval<PublishedAnswer>({
    title: 'Withdraw this answer?',
    describe: () => 'It leaves your profile, and stays in your library.',
    confirmLabel: 'Withdraw',
    call: ({ id }) =>
      api('DELETE /api/answer-library/published/:libraryAnswerId', {
        params: { libraryAnswerId: id },
      }),
    tags: [answerLibraryTag],
    done: 'Answer Withdrawn',
  });

  const actions = (published: PublishedAnswer) => (
    <Row gap={2} wrap={false} justify="flex-end">
      <Button
        size="sm"
        aria-label={`Change: ${published.question}`}
        onClick={() => setPublishing({ answers: [published.inLibrary], published })}
      >
        Change
      </Button>
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Withdraw: ${published.question}`}
        onClick={() => removal.ask(published)}
      >
        Withdraw
      </Button>
    </Row>
  );

  return (
    <Stack>
      <Row justify="space-between">
        <SearchInput
          label="Search published answers"
          placeholder="Search"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        {canEdit && (
          <Button variant="primary" icon={Plus} onClick={() => setChoosing(true)}>
            Publish Answers
          </Button>
        )}
      </Row>
      <Notice tone="warning">
        {outdated > 0 &&
          `Your library has changed since you published ${plural(outdated, 'answer')}. Readers see the old words until you press Change.`}
      </Notice>
      <PagedTable
        label="Published answers"
        columns={columns}
        actions={canEdit && actions}
        page={page}
        onPage={setPage}
        query={useApiQuery(publishedRead, { query: { ...filters, page, pageSize } })}
        empty={
          filters.search ? (
            <NoMatches things="answers" onClear={clearFilters} />
          ) : (
            <EmptyState
              icon={MessageSquareText}
              title="No answers published yet"
              description="Choose from your library what customers ask most. Each is public, or for readers whom you approve."
            />
          )
        }
      />
      {isChoosing && (
        <ChooseDialog
          onChosen={(answers) => {
            setChoosing(false);
            setPublishing({ answers });
          }}
          onClose={() => setChoosing(false)}
        />
      )}
      {publishing && <PublishDialog {...publishing} onClose={() => setPublishing(undefined)} />}
      {removal.dialog}
    </Stack>
  );
}
