import { addDays } from '@attestry/contracts';
import {
  findingForm,
  type Campaign,
  type CampaignRecipient,
} from '@attestry/contracts/assessments';
import {
  api,
  Dialog,
  FormDialog,
  QueryView,
  Skeleton,
  today,
  useApiQuery,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { FindingAudience, FindingFields } from '../../../assessments/review/FindingFields';
import { useRetryKey } from '../../../forms/useRetryKey';
import { AnswerFields, useAnswerForm } from '../answerForm';
import { AnswerHistory } from '../AnswerHistory';
import { campaignsTag, recipientRead } from '../cache';

export interface RecipientDialogProps {
  campaign: Campaign;
  recipient: CampaignRecipient;
  onClose: () => void;
}

const paramsOf = ({ campaign, recipient }: RecipientDialogProps) => ({
  campaignId: campaign.id,
  supplierId: recipient.supplierId,
});

export function HistoryDialog(props: RecipientDialogProps) {
  const query = useApiQuery(recipientRead, { params: paramsOf(props) });
  return (
    <Dialog title={<bdi>{props.recipient.supplierName}</bdi>} onClose={props.onClose}>
      <QueryView query={query} skeleton={<Skeleton height={120} />}>
        {({ history }) => <AnswerHistory history={history} />}
      </QueryView>
    </Dialog>
  );
}

export function EnterAnswerDialog(props: RecipientDialogProps) {
  const { campaign, recipient, onClose } = props;
  const invalidate = useInvalidate();
  // The last note may be the supplier's, and must not return under the buyer's name.
  const earlier = recipient.latest ? [{ ...recipient.latest, note: null }] : [];
  const form = useAnswerForm(campaign.questions, earlier);

  return (
    <FormDialog
      title={
        <>
          Enter an answer for <bdi>{recipient.supplierName}</bdi>
        </>
      }
      description="It is recorded under your name. The supplier does not see it."
      submitLabel="Save Answer"
      onSubmit={(body) =>
        api('PATCH /api/campaigns/:campaignId/recipients/:supplierId', {
          params: paramsOf(props),
          body,
        }).finally(() => invalidate(campaignsTag))
      }
      {...{ form, onClose }}
    >
      <AnswerFields form={form} legend="What did they say?" />
    </FormDialog>
  );
}

export function RaiseFindingDialog(props: RecipientDialogProps) {
  const { campaign, recipient, onClose } = props;
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const withKey = useRetryKey();
  const form = useForm({
    resolver: zodResolver(findingForm),
    defaultValues: {
      title: campaign.cve ? `Put ${campaign.cve} right` : campaign.title,
      description: '',
      severity: 'high',
      owner: recipient.supplierName,
      dueDate: addDays(today(), 7),
    },
  });

  return (
    <FormDialog
      title="Raise a finding"
      description={<FindingAudience reader={recipient.seesFindings && recipient.supplierName} />}
      submitLabel="Raise Finding"
      onSubmit={async (body) => {
        await withKey(body, (idempotencyKey) =>
          api('POST /api/campaigns/:campaignId/recipients/:supplierId/findings', {
            params: paramsOf(props),
            body,
            idempotencyKey,
          }),
        );
        toast({ title: 'Finding Raised' });
        await invalidate(campaignsTag);
      }}
      {...{ form, onClose }}
    >
      <FindingFields form={form} />
    </FormDialog>
  );
}
