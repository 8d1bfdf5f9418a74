import type { AssessmentDetail, Questionnaire } from '@attestry/contracts/assessments';
import {
  Button,
  Card,
  GradeBadge,
  Page,
  PageHeader,
  Row,
  SectionHeader,
  usePage,
} from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { Printer } from 'lucide-react';
import { BackLink } from '../../frame/BackLink';
import { StatusBadges } from '../badges';
import { otherPartyOf } from '../parties';
import { listPath } from '../paths';
import { StepButtons } from '../steps/StepButtons';
import { Answers } from './Answers';
import { DownloadButton } from '../../documents/DownloadButton';
import { Invitations } from './Invitations';
import { Particulars } from './Particulars';
import { Result } from './Result';
import { StateNotice } from './StateNotice';

export interface AssessmentViewProps {
  assessment: AssessmentDetail;
  questionnaire: Questionnaire;
}

/** The read-only record, for either party. */
export function AssessmentDetailView({ assessment, questionnaire }: AssessmentViewProps) {
  const { side, status, overdue, overallGrade, attachments, invitations } = assessment;
  const isCompleted = status === 'completed';
  const lead = side === 'requestor' ? 'Assessment for' : 'Assessment from';
  const name = otherPartyOf(assessment);
  usePage(`${lead} ${name}`);

  return (
    <Page>
      <BackLink href={listPath}>Risk Assessments</BackLink>
      <PageHeader
        title={
          <>
            {lead} <bdi>{name}</bdi>
          </>
        }
      />
      <Row gap={3} justify="space-between" style={{ marginTop: 'calc(-1 * var(--space-3))' }}>
        <Row>
          <StatusBadges status={status} overdue={overdue} />
          {isCompleted && <GradeBadge grade={overallGrade} />}
        </Row>
        <Row data-print="hide">
          <StepButtons assessment={assessment} />
          {isCompleted && (
            <Button icon={Printer} onClick={() => print()}>
              Print
            </Button>
          )}
        </Row>
      </Row>

      <StateNotice assessment={assessment} />
      {isCompleted && <Result assessment={assessment} questionnaire={questionnaire} />}
      <Particulars assessment={assessment} />
      {!isCompleted && invitations.length > 0 && <Invitations assessment={assessment} />}

      {attachments.length > 0 && (
        <Card as="section" aria-label="Supporting documents">
          <SectionHeader title="Supporting documents" />
          <DocumentRows>
            {attachments.map((document) => (
              <DocumentRow key={document.id} document={document}>
                <DownloadButton document={document} />
              </DocumentRow>
            ))}
          </DocumentRows>
        </Card>
      )}

      {(isCompleted || side === 'target') && (
        <Answers answers={assessment.answers} questionnaire={questionnaire} />
      )}
    </Page>
  );
}
