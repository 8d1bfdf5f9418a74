import type { AssessmentDetail } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  Page,
  QueryView,
  SectionHeader,
  Skeleton,
  useUrlFilters,
} from '@attestry/ui';
import { DocumentDownload, DocumentRow, DocumentRows } from '@attestry/widgets';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { Checks } from '../evidence/Checks';
import { useEvidenceReview } from '../evidence/queries';
import { ExportSubmission } from '../review/ExportSubmission';
import {
  AmendedNotice,
  DecisionNotice,
  MustPassNotice,
  ReturnNotice,
  RevisionNotice,
} from '../review/notices';
import { lastSubmitted, type SubmissionProps } from '../review/queries';
import { ReviewButtons } from '../review/ReviewButtons';
import type { useSubmission } from '../review/useSubmission';
import type { AssessmentViewProps } from '../viewProps';
import { WorkbookCard } from '../workbook/WorkbookCard';
import { Answers } from './Answers';
import { DetailHeader } from './DetailHeader';
import { Invitations } from './Invitations';
import { Particulars } from './Particulars';
import { RecordedNotice } from './RecordedNotice';
import { Result } from './Result';
import { ReviewTabs } from './ReviewTabs';
import { StateNotice } from './StateNotice';

function Attachments({ assessment: { attachments } }: { assessment: AssessmentDetail }) {
  if (attachments.length === 0) return null;
  return (
    <Card as="section" aria-label="Supporting documents">
      <SectionHeader title="Supporting documents" />
      <DocumentRows>
        {attachments.map((document) => (
          <DocumentRow key={document.id} document={document}>
            <DocumentDownload document={document} />
          </DocumentRow>
        ))}
      </DocumentRows>
    </Card>
  );
}

function Unsubmitted({ assessment, questionnaire }: AssessmentViewProps) {
  return (
    <>
      <Particulars assessment={assessment} />
      {assessment.invitations.length > 0 && <Invitations assessment={assessment} />}
      <WorkbookCard assessment={assessment} />
      <Attachments assessment={assessment} />
      {assessment.side === 'target' && <Answers {...{ assessment, questionnaire }} />}
    </>
  );
}

function Submitted(props: SubmissionProps) {
  const { assessment, submission, questionnaire } = props;
  const { setFilters } = useUrlFilters({ tab: '', at: '', show: '' });
  const reviewed = useEvidenceReview(assessment).data;
  const isBuyersLatest =
    assessment.side === 'requestor' && submission.revision === lastSubmitted(assessment);

  return (
    <>
      <ReturnNotice
        {...props}
        action={
          assessment.actions.includes('answer') && (
            <ButtonLink size="sm" variant="primary" href={assessmentPath(assessment)}>
              Change Your Answers
            </ButtonLink>
          )
        }
      />
      <RecordedNotice submission={submission} />
      <DecisionNotice {...props} />
      <RevisionNotice {...props} />
      <MustPassNotice {...props} />
      <AmendedNotice {...props} />
      <Result
        assessment={submission}
        questionnaire={questionnaire}
        isBrief={isBuyersLatest && !assessment.decision}
        acceptedScore={isBuyersLatest ? reviewed?.acceptedScore : undefined}
      />
      {isBuyersLatest && (
        <Checks
          assessmentId={assessment.id}
          questionnaire={questionnaire}
          advice="Worth a question to the supplier. Nothing here changes a score."
          onOpen={(id) => setFilters({ tab: 'answers', at: String(id), show: '' })}
        />
      )}
      <ReviewTabs {...props} />
      {assessment.side === 'requestor' && <WorkbookCard assessment={assessment} />}
      <Attachments assessment={submission} />
      <Particulars assessment={assessment} />
    </>
  );
}

interface DetailProps extends AssessmentViewProps {
  submitted: ReturnType<typeof useSubmission>;
}

/** The record and its review, for either party. */
export function AssessmentDetailView({ submitted, ...props }: DetailProps) {
  const { assessment } = props;

  return (
    <Page>
      <DetailHeader assessment={assessment} submission={submitted.data?.submission}>
        {submitted.data && (
          <>
            <ExportSubmission submission={submitted.data.submission} />
            <ReviewButtons {...props} {...submitted.data} />
          </>
        )}
      </DetailHeader>
      <StateNotice assessment={assessment} />
      {lastSubmitted(assessment) > 0 ? (
        <QueryView query={submitted} skeleton={<Skeleton height={420} />}>
          {(data) => <Submitted {...props} {...data} />}
        </QueryView>
      ) : (
        <Unsubmitted {...props} />
      )}
    </Page>
  );
}
