import { inWords, type LibraryAnswer } from '@attestry/contracts/assessments';
import { trustPageLimits } from '@attestry/contracts/catalog';
import {
  Actions,
  Button,
  ButtonLink,
  Checkbox,
  Dialog,
  EmptyState,
  PagedView,
  SearchInput,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { LibraryBig } from 'lucide-react';
import { useState } from 'react';
import { shortened } from '../../../answers/labelledQuestions';
import { useCompany } from '../../../company/useCompany';
import { answerLibraryRead, publishedSummaryRead } from '../../answer-library/cache';

const pageSize = 8;

interface ChooseDialogProps {
  onChosen: (answers: LibraryAnswer[]) => void;
  onClose: () => void;
}

export function ChooseDialog({ onChosen, onClose }: ChooseDialogProps) {
  const { dashboardPath } = useCompany();
  const [{ search, page }, setPlace] = useState({ search: '', page: 1 });
  const [chosen, setChosen] = useState<LibraryAnswer[]>([]);
  const publishedIds = useApiQuery(publishedSummaryRead).data?.ids ?? [];
  const isFull = chosen.length >= trustPageLimits.answersAtOnce;

  function choice(answer: LibraryAnswer) {
    const others = chosen.filter(({ id }) => id !== answer.id);
    const isChosen = others.length < chosen.length;
    const words = inWords(answer);
    const obstacle = publishedIds.includes(answer.id)
      ? 'Published already'
      : !words && 'Only a file, which you can share among your documents';
    return (
      <Checkbox
        key={answer.id}
        label={<bdi>{answer.question}</bdi>}
        description={obstacle || <bdi>{shortened(words)}</bdi>}
        checked={isChosen}
        disabled={Boolean(obstacle) || (isFull && !isChosen)}
        onChange={() => setChosen(isChosen ? others : [...others, answer])}
      />
    );
  }

  return (
    <Dialog
      size="lg"
      title="Choose answers to publish"
      description="Take those of one topic. You read them over next."
      onClose={onClose}
    >
      <SearchInput
        label="Search your library"
        placeholder="Search your library"
        value={search}
        onSearch={(text) => setPlace({ search: text, page: 1 })}
      />
      <PagedView
        {...{ page, pageSize }}
        label="Pages of your library"
        onPage={(next) => setPlace({ search, page: next })}
        query={useApiQuery(
          answerLibraryRead,
          { query: { search, page, pageSize } },
          { staleTime: 0 },
        )}
        skeleton={<Skeleton height={320} />}
        empty={
          search ? (
            <Text tone="muted">No answer has those words.</Text>
          ) : (
            <EmptyState
              icon={LibraryBig}
              title="Your library is empty"
              description="Write an answer there, or import a questionnaire that you have filled."
            >
              <ButtonLink href={`${dashboardPath}/library`}>Go to the Answer Library</ButtonLink>
            </EmptyState>
          )
        }
      >
        {({ items }) => (
          <Stack gap={3} style={{ overflowWrap: 'anywhere' }}>
            {items.map(choice)}
          </Stack>
        )}
      </PagedView>
      <Actions>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={chosen.length === 0} onClick={() => onChosen(chosen)}>
          {chosen.length > 0 ? `Continue with ${chosen.length}` : 'Continue'}
        </Button>
      </Actions>
    </Dialog>
  );
}
