import { ProgressBar, Stack, Text } from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Panel = styled(Stack)`
  padding: var(--space-4);
  border-radius: var(--radius);
  background: var(--surface-muted);
  break-inside: avoid;
`;

const Bars = styled.ul`
  display: grid;
  grid-template-columns: auto minmax(40px, 1fr) auto;
  gap: var(--space-2) var(--space-4);

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: end;
  }
`;

interface ClaimAndProofProps {
  claimed: number | null;
  backed: number | null;
  /** For a buyer: counting only the documents that they have accepted. */
  accepted?: number | null;
  children?: ReactNode;
}

/** One score, by what is claimed and by what stands behind the claim. */
export function ClaimAndProof({ claimed, backed, accepted, children }: ClaimAndProofProps) {
  if (claimed === null || backed === null) return null;
  const rows = [
    { label: 'Claimed', score: claimed },
    { label: 'Evidence-backed', score: backed },
    ...(accepted == null ? [] : [{ label: 'Accepted by you', score: accepted }]),
  ];

  return (
    <Panel gap={3}>
      <Bars aria-label="Claim and proof">
        {rows.map(({ label, score }) => (
          <li key={label}>
            <span>{label} </span>
            <ProgressBar label={label} value={score} max={100} />
            <b>{score}%</b>
          </li>
        ))}
      </Bars>
      <Text size="sm" tone="secondary">
        Evidence-backed counts an answer only while it cites a current document of a suitable type.
        It means that a document is on file, not that Attestry has checked what it says.
      </Text>
      {children}
    </Panel>
  );
}
