import { CopyButton, Row, Stack, Text } from '@attestry/ui';
import { Secret } from '@attestry/widgets';
import { styled } from 'styled-components';

const Value = styled(Secret)`
  flex: 1;
  min-width: 0;
  padding-block: var(--space-1);
`;

/** A value to be pasted into another system. */
export const ToCopy = ({ label, value }: { label: string; value: string }) => (
  <Stack gap={1}>
    <Text size="sm" tone="muted">
      {label}
    </Text>
    <Row gap={2} wrap={false}>
      <Value>{value}</Value>
      <CopyButton size="sm" text={value} aria-label={`Copy ${label}`} />
    </Row>
  </Stack>
);
