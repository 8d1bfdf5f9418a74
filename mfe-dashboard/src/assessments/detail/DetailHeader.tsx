import type { AssessmentDetail } from '@attestry/contracts/assessments';
import { Badge, GradeBadge, media, PageHeader, Row, usePage } from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { listPath } from '../../navigation/assessmentPaths';
import { BackLink } from '../../navigation/BackLink';
import { supplierPath } from '../../navigation/portfolioPaths';
import { useWayBack } from '../../navigation/wayBack';
import { isToReview, StatusBadges, ToReviewBadge } from '../badges';
import { otherPartyOf } from '../parties';
import { StepButtons } from '../steps/StepButtons';

const Bar = styled(Row)`
  margin-block: calc(-1 * var(--space-5)) calc(-1 * var(--space-3));
  padding-block: var(--space-3);

  /* The first button joins the badges, which saves a line. */
  ${media.phone} {
    gap: var(--space-2);

    > :last-child {
      display: contents;
    }
  }

  /* The decision comes after the last answer, so its button stays in reach where there is room. */
  @media screen and (min-width: 961px) and (min-height: 600px) {
    position: sticky;
    top: var(--bar-height);
    z-index: 2;
    margin-bottom: 0;
    border-bottom: 1px solid var(--border);
    background: var(--canvas);

    ~ *,
    ~ * * {
      scroll-margin-top: 56px;
    }
  }
`;

interface DetailHeaderProps {
  assessment: AssessmentDetail;
  /** The submitted revision that is on screen, if there is one. */
  submission?: AssessmentDetail;
  /** Buttons, after those of the exchange's own steps. */
  children: ReactNode;
}

export function DetailHeader({ assessment, submission, children }: DetailHeaderProps) {
  const { side, status, overdue, revision, supplierId } = assessment;
  const { dashboardPath } = useCompany();
  const { supplier, list } = useWayBack();
  const supplierHref = supplierId && supplierPath(dashboardPath, { id: supplierId });
  const back = (supplier?.href === supplierHref ? supplier : list) ?? {
    href: listPath,
    label: 'Risk Assessments',
  };
  const shown = submission ?? assessment;
  const lead = side === 'requestor' ? 'Assessment for' : 'Assessment from';
  const name = otherPartyOf(assessment);
  usePage(`${lead} ${name}`);

  return (
    <>
      <BackLink href={back.href}>{back.label}</BackLink>
      <PageHeader
        title={
          <>
            {lead} <bdi>{name}</bdi>
          </>
        }
        description={
          <>
            <bdi>{assessment.questionnaireName}</bdi>
            {supplierHref && (
              <span data-print="hide">
                {' · '}
                <Link href={supplierHref}>Supplier details and history</Link>
              </span>
            )}
          </>
        }
      />
      <Bar gap={3} justify="space-between">
        <Row>
          <StatusBadges status={status} overdue={overdue} />
          {isToReview(assessment) && <ToReviewBadge />}
          {status === 'completed' && <GradeBadge grade={shown.overallGrade} />}
          {assessment.uncounted && <Badge>Not counted in the supplier&rsquo;s grade</Badge>}
          {revision > 1 && (
            <Badge>
              Revision {shown.revision}
              {shown.revision < revision && ` of ${revision}`}
            </Badge>
          )}
        </Row>
        <Row data-print="hide">
          <StepButtons assessment={assessment} />
          {children}
        </Row>
      </Bar>
    </>
  );
}
