import type { CampaignRequestDetail } from '@attestry/contracts/assessments';
import {
  apiQuery,
  Button,
  ButtonLink,
  Divider,
  formatDate,
  Notice,
  plural,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  Text,
  UserText,
  useSession,
} from '@attestry/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { AnswerHistory } from '../../buying/campaigns/AnswerHistory';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { Answering } from './Answering';

const requestQuery = (requestId: string) =>
  apiQuery('GET /api/campaign-requests/:requestId', { params: { requestId } });

function Opened({ request }: { request: CampaignRequestDetail }) {
  const { id, description, latest, history, closedAt, findingsAssessmentId } = request;
  const client = useQueryClient();
  const canEdit = useSession()?.vendor?.role !== 'viewer';
  const [isAnswering, setAnswering] = useState(canEdit && !latest && !closedAt);
  const [sentTo, setSentTo] = useState<number>();
  const { queryKey } = requestQuery(id);

  return (
    <>
      {description && <UserText>{description}</UserText>}
      {closedAt && (
        <Notice>It was closed on {formatDate(closedAt)}, and takes no more answers.</Notice>
      )}
      {findingsAssessmentId && (
        <Notice
          tone="warning"
          action={
            <ButtonLink size="sm" href={assessmentPath({ id: findingsAssessmentId })}>
              Open Findings
            </ButtonLink>
          }
        >
          Your customer has raised a finding from this.
        </Notice>
      )}
      <Divider />
      {isAnswering && (
        <Answering
          request={request}
          onSent={(sent, customers) => {
            client.setQueryData(queryKey, sent);
            setSentTo(customers);
            setAnswering(false);
          }}
          onRefused={() => void client.invalidateQueries({ queryKey })}
          onCancel={latest ? () => setAnswering(false) : undefined}
        />
      )}
      {!isAnswering && sentTo && (
        <Notice tone="success" title={`Sent to ${plural(sentTo, 'customer')}`}>
          The link in your email brings you back here, whenever something changes.
        </Notice>
      )}
      {!canEdit && !latest && (
        <Text tone="muted">An owner or an editor of your company can answer.</Text>
      )}
      {latest && (
        <section aria-label="Your answers">
          <Row justify="space-between" style={{ marginBottom: 'var(--space-3)' }}>
            <SectionHeader title="Your answers" />
            {canEdit && !closedAt && !isAnswering && (
              <Button
                onClick={() => {
                  setSentTo(undefined);
                  setAnswering(true);
                }}
              >
                Update Answer
              </Button>
            )}
          </Row>
          <AnswerHistory history={history} />
        </section>
      )}
    </>
  );
}

export function Request({ requestId }: { requestId: string }) {
  const query = useQuery({ ...requestQuery(requestId), gcTime: 0 });
  return (
    <QueryView query={query} skeleton={<Skeleton height={320} />}>
      {(request) => <Opened request={request} />}
    </QueryView>
  );
}
