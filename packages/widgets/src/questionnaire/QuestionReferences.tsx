import type { Question } from '@attestry/contracts/assessments';
import { Facts, Stack, Text } from '@attestry/ui';
import { ChevronRight } from 'lucide-react';
import { styled } from 'styled-components';

const Disclosure = styled.details`
  font-size: var(--text-sm);

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: fit-content;
    min-height: 24px;
    color: var(--text-secondary);
    font-weight: 500;
    list-style: none;
  }

  &[open] summary svg {
    rotate: 90deg;
  }

  summary + * {
    margin-top: var(--space-2);
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--surface-muted);
  }
`;

export function QuestionReferences({ question }: { question: Question }) {
  const { nistCsf, iso27001, soc2 } = question.controls;
  const hasControls = nistCsf.length + iso27001.length + soc2.length > 0;
  if (!hasControls && !question.evidenceGuidance) return null;

  return (
    <Disclosure data-answer-details>
      <summary>
        <ChevronRight size={14} />
        What would an assessor look for?
      </summary>
      <Stack gap={3}>
        <Text>{question.evidenceGuidance}</Text>
        {hasControls && (
          <>
            <Facts
              facts={[
                { label: 'NIST CSF 2.0', value: nistCsf.join(', ') },
                { label: 'ISO 27001 Annex A', value: iso27001.join(', ') },
                { label: 'SOC 2', value: soc2.join(', ') },
              ]}
            />
            <Text size="xs" tone="muted">
              These related controls are model-labelled: a guide, not an official mapping.{' '}
            </Text>
          </>
        )}
      </Stack>
    </Disclosure>
  );
}
