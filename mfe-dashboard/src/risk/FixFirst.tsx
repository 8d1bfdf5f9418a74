import type { ControlToFix } from '@attestry/contracts/assessments';
import {
  Badge,
  Button,
  ButtonLink,
  Card,
  EmptyState,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { SeverityBadge } from '../assessments/review/badges';
import { useVendorParams } from '../company/profile';
import { useCompany } from '../company/useCompany';
import { ItemList, ItemText } from '../lists/ItemList';
import { assessmentPath, findingPath } from '../navigation/assessmentPaths';
import { questionPath } from '../supplying/profile/sections';

const shownAtFirst = 5;

function describeGain({ profileQuestionId, answer, points, evidencePoints }: ControlToFix) {
  if (profileQuestionId === null) return null;
  const gains = [
    points > 0 && `+${points} to your score`,
    evidencePoints > 0 && `+${evidencePoints} evidence-backed, with a document`,
  ];
  return [answer ? `${answer} on your profile` : 'Not answered', ...gains]
    .filter(Boolean)
    .join(' · ');
}

function Action({
  item: { profileQuestionId: id, points, evidencePoints },
}: {
  item: ControlToFix;
}) {
  const { dashboardPath } = useCompany();
  if (id === null) return null;
  if (points > 0) {
    return (
      <ButtonLink
        size="sm"
        aria-label={`Update answer to question ${id}`}
        href={questionPath(dashboardPath, id)}
      >
        Update Answer
      </ButtonLink>
    );
  }
  return (
    evidencePoints > 0 && (
      <ButtonLink
        size="sm"
        aria-label={`Add evidence for question ${id}`}
        href={`${dashboardPath}/evidence?question=${id}`}
      >
        Add Evidence
      </ButtonLink>
    )
  );
}

function Control({ item }: { item: ControlToFix }) {
  const { canEdit } = useCompany();
  return (
    <li>
      <ItemText>
        <Stack gap={1}>
          <Text strong>
            <bdi>{item.control}</bdi>
          </Text>
          <Text size="sm" tone="muted">
            {describeGain(item)}
          </Text>
          {item.mustPassFor.map(({ assessmentId, customer }) => (
            <Row key={assessmentId}>
              <Badge tone="danger">Must pass</Badge>
              <Text size="sm">
                <Link href={assessmentPath({ id: assessmentId })}>
                  For <bdi>{customer}</bdi>
                </Link>
              </Text>
            </Row>
          ))}
          {item.findings.map(({ id, assessmentId, customer, title, severity }) => (
            <Row key={id}>
              <SeverityBadge severity={severity} />
              <Text size="sm">
                <Link href={findingPath(assessmentId, id)}>
                  Finding from <bdi>{customer}</bdi>: <bdi>{title}</bdi>
                </Link>
              </Text>
            </Row>
          ))}
        </Stack>
      </ItemText>
      {canEdit && <Action item={item} />}
    </li>
  );
}

export function FixFirst() {
  const [showsAll, setShowsAll] = useState(false);
  const controls = useApiQuery('GET /api/vendors/:vendorId/assessment/fix-first', {
    params: useVendorParams(),
  });

  return (
    <Card as="section" aria-label="Fix first">
      <SectionHeader
        title="Fix first"
        description="Ranked by your customers’ must-pass questions, then their open findings, then points."
      />
      <QueryView
        query={controls}
        skeleton={<Skeleton height={280} />}
        empty={
          <EmptyState
            icon={CircleCheck}
            title="Nothing to fix"
            description="Every control is in place, with a current document behind it."
          />
        }
      >
        {(items) => (
          <>
            <ItemList as="ol">
              {items.slice(0, showsAll ? undefined : shownAtFirst).map((item) => (
                <Control key={item.control} item={item} />
              ))}
            </ItemList>
            {items.length > shownAtFirst && (
              <Row>
                <Button size="sm" onClick={() => setShowsAll(!showsAll)}>
                  {showsAll ? 'Show Fewer' : `Show All ${items.length}`}
                </Button>
              </Row>
            )}
          </>
        )}
      </QueryView>
    </Card>
  );
}
