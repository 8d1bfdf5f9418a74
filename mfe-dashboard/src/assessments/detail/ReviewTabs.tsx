import { Card, EmptyState, QueryView, Skeleton, Tabs, useUrlFilters } from '@attestry/ui';
import { GitCompareArrows } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { EvidenceTab } from '../evidence/EvidenceTab';
import { useEvidenceReview } from '../evidence/queries';
import { AnswerAmendments } from '../review/Amendments';
import { AnswerReview } from '../review/AnswerReview';
import { Changes } from '../review/Changes';
import { concernsOf } from '../review/concerns';
import { Findings } from '../review/Findings';
import { History } from '../review/History';
import type { SubmissionProps } from '../review/queries';
import { useComparisons } from '../review/useSubmission';
import { Answers } from './Answers';

export function ReviewTabs(props: SubmissionProps) {
  const { submission, questionnaire, review } = props;
  const { filters, setFilters } = useUrlFilters({ tab: '', at: '', finding: '', show: '' });
  const documents = useEvidenceReview(props.assessment).data?.documents;
  const comparisons = useComparisons(submission.id, submission.revision);

  const tabs = [
    { value: 'answers', label: 'Answers' },
    ...(submission.side === 'requestor'
      ? [{ value: 'evidence', label: 'Evidence', count: documents?.length }]
      : []),
    { value: 'findings', label: 'Findings', count: review.findings.length },
    { value: 'changes', label: 'Changes', count: comparisons.data?.[0]?.changes.length },
    { value: 'history', label: 'History' },
  ];
  const tab = tabs.find(({ value }) => value === filters.tab)?.value ?? 'answers';

  // The tabs lie below the result, so a link to one of them has to bring it into view.
  const [isLinked] = useState(
    tab === 'answers' ? Boolean(filters.show) && !filters.at : !filters.finding,
  );
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isLinked) frame.current?.scrollIntoView();
  }, [isLinked]);

  return (
    <div ref={frame}>
      <Tabs
        label="Review"
        tabs={tabs}
        value={tab}
        onChange={(next) => setFilters({ tab: next, at: '', finding: '' })}
      >
        {tab === 'answers' && (
          <Answers
            assessment={submission}
            questionnaire={questionnaire}
            discussed={review.threads.map(({ questionId }) => questionId)}
            concerns={
              submission.side === 'requestor'
                ? concernsOf(submission, comparisons.data?.[0])
                : undefined
            }
            below={(question) => (
              <>
                <AnswerAmendments {...props} questionId={question.id} />
                <AnswerReview {...props} question={question} />
              </>
            )}
          />
        )}
        {tab === 'evidence' && <EvidenceTab {...props} />}
        {tab === 'findings' && <Findings {...props} />}
        {tab === 'changes' && (
          <QueryView
            query={comparisons}
            skeleton={<Skeleton height={200} />}
            empty={
              <Card>
                <EmptyState
                  icon={GitCompareArrows}
                  title="Nothing to compare with yet"
                  description="A second revision, or the next assessment, shows here what has changed."
                />
              </Card>
            }
          >
            {(data) => <Changes {...props} comparisons={data} />}
          </QueryView>
        )}
        {tab === 'history' && <History {...props} />}
      </Tabs>
    </div>
  );
}
