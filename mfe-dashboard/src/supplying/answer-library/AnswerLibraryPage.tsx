// The answers that a company has given, from which its next questionnaire is drafted.
import { librarySources, sourceOf, type LibraryRow } from '@attestry/contracts/assessments';
import {
  Badge,
  Button,
  ButtonLink,
  DataTable,
  download,
  EmptyState,
  formatDate,
  NoMatches,
  Notice,
  oneOf,
  Page,
  PagedView,
  PageHeader,
  pageNumber,
  plural,
  Row,
  SearchInput,
  Select,
  Stack,
  Text,
  useApiQuery,
  usePage,
  useSession,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { LibraryBig, Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { shortened } from '../../answers/labelledQuestions';
import { Stated } from '../../answers/Stated';
import { useCompany } from '../../company/useCompany';
import { ExportMenu } from '../../lists/ExportMenu';
import { FilterBar, RowLink } from '../../lists/tableParts';
import { AddDialog } from './AddDialog';
import { answerLibraryRead, libraryTagsRead } from './cache';
import { TagList } from './Keeping';

const pageSize = 25;

const files = [
  { format: 'xlsx', label: 'Excel workbook' },
  { format: 'csv', label: 'CSV file' },
] as const;

const views = [
  { value: 'due', label: 'Due for review' },
  { value: 'mine', label: 'Owned by you' },
  { value: 'differently', label: 'Held differently by a customer' },
  { value: 'profile', label: 'From your profile' },
  { value: 'assessment', label: 'From an assessment' },
  { value: 'file', label: 'From a file' },
  { value: 'library', label: 'Written here' },
];

const columnsFor = (path: string): Column<LibraryRow>[] => [
  {
    key: 'question',
    header: 'Question',
    cell: ({ id, question, comment, differingCount, reviewDue, tags }) => (
      <Stack gap={1} style={{ overflowWrap: 'anywhere' }}>
        <RowLink href={`${path}/${id}`}>
          <bdi>{shortened(question, 240)}</bdi>
        </RowLink>
        {comment && (
          <Text size="sm" tone="secondary">
            <bdi>{shortened(comment, 160)}</bdi>
          </Text>
        )}
        {(differingCount > 0 || reviewDue || tags.length > 0) && (
          <Row gap={1}>
            {reviewDue && <Badge tone="warning">Due for review</Badge>}
            {differingCount > 0 && (
              <Badge tone="warning">
                {differingCount === 1 ? '1 customer holds' : `${differingCount} customers hold`}{' '}
                another answer
              </Badge>
            )}
            <TagList tags={tags} />
          </Row>
        )}
      </Stack>
    ),
  },
  {
    key: 'answer',
    header: 'Answer',
    width: '20%',
    cell: (answer) => <Stated answer={answer} form={answer} isShort />,
  },
  {
    key: 'source',
    header: 'Source',
    width: '24%',
    cell: (answer) => (
      <div>
        <bdi>{sourceOf(answer)}</bdi>
        <Text size="sm" tone="muted">
          {formatDate(answer.answeredAt)}
        </Text>
      </div>
    ),
  },
];

export default function AnswerLibraryPage() {
  usePage('Answer Library');
  const { dashboardPath, canEdit } = useCompany();
  const path = `${dashboardPath}/library`;
  const columns = columnsFor(path);
  const accountId = useSession()?.account.id;
  const [isAdding, setAdding] = useState(false);
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    show: '',
    tag: '',
    page: '1',
  });
  const page = pageNumber(filters.page);
  const query = {
    page,
    pageSize,
    search: filters.search,
    source: oneOf(librarySources, filters.show),
    held: oneOf(['differently'] as const, filters.show),
    review: oneOf(['due'] as const, filters.show),
    ownerId: filters.show === 'mine' ? accountId : undefined,
    tag: filters.tag,
  };
  const answers = useApiQuery(answerLibraryRead, { query }, { placeholderData: keepPreviousData });
  const dueCount = useApiQuery(answerLibraryRead, { query: { review: 'due', pageSize: 1 } }).data
    ?.total;
  const used = useApiQuery(libraryTagsRead, {}).data?.map(({ tag }) => tag) ?? [];
  const tags = [...new Set([...used, filters.tag])].filter(Boolean);

  return (
    <Page>
      <PageHeader
        title="Answer Library"
        description="Your latest answer to each question, ready for the next request. Only your company sees it."
        actions={
          <>
            <ExportMenu
              files={files}
              save={(format) => download('GET /api/answer-library/export', { query: { format } })}
            />
            {canEdit && (
              <>
                <ButtonLink icon={Upload} href={`${path}/import`}>
                  Import
                </ButtonLink>
                <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
                  Add Answer
                </Button>
              </>
            )}
          </>
        }
      />
      {!!dueCount && !query.review && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" onClick={() => setFilters({ show: 'due', search: '', tag: '' })}>
              Show Due Answers
            </Button>
          }
        >
          {plural(dueCount, 'answer')} {dueCount === 1 ? 'is' : 'are'} due for review.
        </Notice>
      )}
      <FilterBar role="search">
        <SearchInput
          label="Search your answers"
          placeholder="Question, answer or comment"
          value={filters.search}
          onSearch={(search) => setFilters({ search })}
        />
        <Select
          aria-label="Answers to show"
          placeholder="All answers"
          options={views}
          value={views.find(({ value }) => value === filters.show)?.value ?? ''}
          onChange={({ target }) => setFilters({ show: target.value })}
        />
        {tags.length > 0 && (
          <Select
            aria-label="Tag"
            placeholder="Any tag"
            options={tags.map((tag) => ({ value: tag, label: tag }))}
            value={filters.tag}
            onChange={({ target }) => setFilters({ tag: target.value })}
          />
        )}
      </FilterBar>
      <PagedView
        {...{ page, pageSize }}
        onPage={(next) => setFilters({ page: String(next) })}
        query={answers}

        empty={
          filters.search || filters.show || filters.tag ? (
            <NoMatches things="answers" onClear={clearFilters} />
          ) : (
            <EmptyState
              icon={LibraryBig}
              title="No answers yet"
              description="Import a questionnaire that you have filled in before. The library also fills by itself, as you answer."
            />
          )
        }
      >
        {({ items }) => (
          <DataTable label="Answers" columns={columns} rows={items} rowKey={({ id }) => id} />
        )}
      </PagedView>
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
