import { Actions, ButtonLink, Notice, useApiQuery, useSession } from '@attestry/ui';
import { ArrowRight, Clock } from 'lucide-react';
import { useEffect } from 'react';
import { dropDraft } from '../draft';
import { EditCodeCard } from './EditCodeCard';
import { ScoreCard } from './ScoreCard';
import { StepHeader } from './StepHeader';

export function CompleteStep({ vendorId }: { vendorId: string }) {
  const session = useSession();
  // An admin may have been quicker than the wizard.
  const { data } = useApiQuery('GET /api/vendors/:vendorId/dashboard', { params: { vendorId } });
  const status = data?.status ?? 'pending';

  useEffect(() => dropDraft, []);

  if (!session?.vendor) return null;
  const { companyName, uniqueId } = session.vendor;

  return (
    <>
      <StepHeader
        title="Profile Complete"
        description={
          <>
            The security profile of <bdi>{companyName}</bdi> has been created.
          </>
        }
      />
      <EditCodeCard email={session.account.email} />
      {status === 'pending' && (
        <Notice tone="warning" icon={Clock} title="Pending approval">
          An admin reviews every profile before it is public. We will email you when yours is
          listed.
        </Notice>
      )}
      {status === 'listed' && (
        <Notice tone="success" title="Approved">
          Your profile is listed, and buyers can find it.
        </Notice>
      )}
      {status === 'draft' && (
        <Notice tone="warning" title="An admin asked for changes">
          <bdi>{data?.reviewNote}</bdi>
        </Notice>
      )}
      <ScoreCard vendorId={vendorId} />
      <Actions>
        <ButtonLink href={`/profile/${uniqueId}`} target="_blank">
          Preview Profile
        </ButtonLink>
        <ButtonLink href={`/dashboard/${uniqueId}`} variant="primary" iconAfter={ArrowRight}>
          Go to Dashboard
        </ButtonLink>
      </Actions>
    </>
  );
}
