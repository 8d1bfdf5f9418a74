import { Button, Card, EmptyState, SectionHeader, Stack } from '@attestry/ui';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { FindingCard } from './FindingCard';
import { FindingDialog } from './FindingDialog';
import type { ReviewProps } from './queries';
import { useLinkedElement } from './useLinkedElement';

export function Findings(props: ReviewProps) {
  const { findings, actions } = props.review;
  const [raising, setRaising] = useState(false);
  const isBuyer = props.assessment.side === 'requestor';
  useLinkedElement('finding', 'finding-');

  return (
    <Stack as="section" aria-label="Findings">
      <SectionHeader
        title="Findings"
        description={
          isBuyer
            ? `Gaps that need putting right. ${props.assessment.targetVendorId ? 'The supplier sees each one and answers it.' : 'Only your company sees them.'}`
            : 'Gaps that your customer wants put right. Answer each with what you have done or will do.'
        }
        actions={
          actions.includes('raise_finding') && (
            <Button icon={Flag} onClick={() => setRaising(true)}>
              Raise a Finding
            </Button>
          )
        }
      />
      {findings.length === 0 && (
        <Card>
          <EmptyState icon={Flag} title="No findings" />
        </Card>
      )}
      {findings.map((finding) => (
        <FindingCard key={finding.id} finding={finding} {...props} />
      ))}
      {raising && <FindingDialog {...props} onClose={() => setRaising(false)} />}
    </Stack>
  );
}
