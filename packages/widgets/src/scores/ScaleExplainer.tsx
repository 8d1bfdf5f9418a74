import type { Questionnaire } from '@attestry/contracts/assessments';
import { GradeBadge, Popover, Row, Stack, Text, TextButton } from '@attestry/ui';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';

type Scale = Questionnaire['scale'];

/** "80+" for each band but the lowest, which is "under" the one before it. */
const rangeOf = (bands: Scale['grades'], index: number) =>
  index === bands.length - 1 ? `under ${bands[index - 1]?.from}` : `${bands[index]?.from}+`;

function ScaleExplanation({ scale }: { scale: Scale }) {
  const { name, explanation, grades, riskLevels } = scale;
  return (
    <Stack gap={3}>
      <Text strong>{name.charAt(0).toUpperCase() + name.slice(1)}</Text>
      <Text size="sm" tone="secondary">
        {explanation}
      </Text>
      <Row as="ul" aria-label="Grades" justify="space-between">
        {grades.map(({ label }, index) => (
          <Stack as="li" key={label} gap={1} align="center">
            <GradeBadge grade={label} />
            <Text size="xs" tone="muted">
              {rangeOf(grades, index)}
            </Text>
          </Stack>
        ))}
      </Row>
      <Text size="sm" tone="secondary">
        Risk: {riskLevels.map(({ label }, i) => `${label} ${rangeOf(riskLevels, i)}`).join(', ')}.
      </Text>
    </Stack>
  );
}

interface ScaleExplainerProps {
  /** A questionnaire's `scale`: "maturity" for the profile, "controls in place" for assessments. */
  scale: Scale | undefined;
  /** Shown while there is no scale: a skeleton, or an error with Retry. */
  fallback?: ReactNode;
  /** For fetching the scale only when someone asks. */
  onOpenChange?: (open: boolean) => void;
  /** The button's text. */
  children?: ReactNode;
}

export function ScaleExplainer({ scale, fallback, onOpenChange, children }: ScaleExplainerProps) {
  return (
    <Popover
      label="How this is scored"
      width={360}
      onOpenChange={onOpenChange}
      trigger={
        <TextButton data-print="hide">
          <CircleHelp size={14} />
          {children ?? 'How is this scored?'}
        </TextButton>
      }
    >
      {scale ? <ScaleExplanation scale={scale} /> : fallback}
    </Popover>
  );
}
