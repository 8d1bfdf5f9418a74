import type { AssessmentSummary } from '@attestry/contracts/assessments';
import { Button, ButtonLink, Row } from '@attestry/ui';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { useLeadOn } from '../../navigation/useLeadOn';
import { StepsMenu } from '../steps/StepsMenu';
import { useInvite, useStart } from '../steps/useSteps';

export function RowActions({ assessment }: { assessment: AssessmentSummary }) {
  const { actions } = assessment;
  const leadOn = useLeadOn();
  const path = assessmentPath(assessment);
  const invite = useInvite(assessment);
  const start = useStart(assessment, () => leadOn(path));

  return (
    <Row gap={1} wrap={false}>
      {actions.includes('invite') && (
        <Button size="sm" busy={invite.isPending} onClick={() => invite.mutate()}>
          Send
        </Button>
      )}
      {actions.includes('start') ? (
        <Button size="sm" variant="primary" busy={start.isPending} onClick={() => start.mutate()}>
          Start
        </Button>
      ) : actions.includes('answer') ? (
        <ButtonLink size="sm" variant="primary" href={path}>
          Continue
        </ButtonLink>
      ) : (
        <ButtonLink size="sm" href={path}>
          View
        </ButtonLink>
      )}
      <StepsMenu assessment={assessment} />
    </Row>
  );
}
