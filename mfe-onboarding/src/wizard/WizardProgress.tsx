import { media, Numeric, ProgressBar, Row, Stack, Stepper, Text, type Step } from '@attestry/ui';
import { styled } from 'styled-components';
import { useDraft } from './draft';
import { percentDone, steps } from './progress';

const Rail = styled(Stack)`
  position: sticky;
  top: calc(var(--bar-height) + var(--space-10));

  ${media.tablet} {
    position: static;
  }
`;

const Outline = styled(Stack)`
  margin-inline: -10px;

  > p {
    padding-inline: 10px;
  }

  ${media.tablet} {
    display: none;
  }
`;

export function WizardProgress() {
  const { step: current, reached, vendorId } = useDraft();
  const percent = percentDone(reached);
  const position = steps.findIndex(({ id }) => id === current);

  const outline = steps.map((step, index): Step => {
    const isDone = index < position || reached.some((milestone) => milestone === step.milestone);
    return {
      id: step.id,
      label: step.label,
      description: 'optional' in step ? 'Optional' : undefined,
      state: index === position ? 'current' : isDone ? 'completed' : 'locked',
    };
  });

  return (
    <Rail gap={5}>
      <Stack gap={2}>
        <Text size="lg" strong>
          Create your security profile
        </Text>
        <ProgressBar label="Profile progress" value={percent} />
        <Row justify="space-between">
          <Text size="sm" tone="muted">
            Step {position + 1} of {steps.length}
          </Text>
          <Text size="sm" tone="muted">
            <Numeric>{percent}% complete</Numeric>
          </Text>
        </Row>
      </Stack>
      <Outline gap={5}>
        <Stepper label="Steps" steps={outline} />
        {current !== 'complete' && (
          <Text size="sm" tone="muted">
            What you enter is kept in this tab, even if you reload.
            {vendorId && ' Your edit code, for signing in later, is on the last step.'}
          </Text>
        )}
      </Outline>
    </Rail>
  );
}
