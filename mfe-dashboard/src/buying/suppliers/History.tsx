import { recordingWords, type AssessmentSummary } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  formatDate,
  PagedView,
  plural,
  Skeleton,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { assessmentsRead } from '../../assessments/cache';
import { progressCell, ratingCell, statusCell } from '../../assessments/list/cells';
import { assessmentPath } from '../../navigation/assessmentPaths';

const pageSize = 10;

export const historyPage = (supplierId: string, page: number) => ({
  query: { supplierId, page, pageSize },
});

const Measured = styled.div`
  container-type: inline-size;
`;

const Entries = styled.ul`
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--canvas);
  font-size: var(--text-sm);

  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr) auto;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding: 10px 14px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  @container (max-width: 560px) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
    }

    li > :nth-child(-n + 2) {
      grid-column: 1 / -1;
    }

    li > :last-child {
      grid-column: 2;
    }
  }
`;

function Entry({ assessment }: { assessment: AssessmentSummary }) {
  const { createdAt, targetContactName, openFindings, recorded, requestor } = assessment;
  return (
    <li>
      <div>
        <Text strong>
          <bdi>{assessment.questionnaireName}</bdi>
        </Text>
        <Text tone="muted">
          {formatDate(createdAt)} ·{' '}
          <bdi>
            {recorded ? recordingWords(recorded, requestor.companyName) : targetContactName}
          </bdi>
          {assessment.uncounted && ' · Not counted in the grade'}
        </Text>
        {openFindings > 0 && (
          <Link href={`${assessmentPath(assessment)}?tab=findings`}>
            {plural(openFindings, 'open finding')}
          </Link>
        )}
      </div>
      {statusCell(assessment)}
      {ratingCell(assessment) || progressCell(assessment)}
      <ButtonLink size="sm" href={assessmentPath(assessment)}>
        View
      </ButtonLink>
    </li>
  );
}

/** Every assessment of one portfolio company, newest first. */
export function History({ supplier }: { supplier: { id: string; companyName: string } }) {
  const [page, setPage] = useState(1);
  const history = useApiQuery(assessmentsRead, historyPage(supplier.id, page), {
    placeholderData: keepPreviousData,
  });
  const label = `Assessment history of ${supplier.companyName}`;

  return (
    <PagedView
      query={history}
      {...{ label, page, pageSize }}
      onPage={setPage}
      skeleton={<Skeleton height={60} />}
      error={{ title: 'Failed to fetch assessments' }}
      empty={<Text tone="muted">You have not sent this company an assessment yet.</Text>}
    >
      {({ items }) => (
        <Measured>
          <Entries aria-label={label}>
            {items.map((assessment) => (
              <Entry key={assessment.id} assessment={assessment} />
            ))}
          </Entries>
        </Measured>
      )}
    </PagedView>
  );
}
