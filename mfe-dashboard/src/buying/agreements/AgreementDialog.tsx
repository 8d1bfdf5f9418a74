import {
  agreementForm,
  noticeUnits,
  noticeWarningDays,
  type Agreement,
} from '@attestry/contracts/assessments';
import {
  api,
  changedFields,
  Field,
  FieldRow,
  FormDialog,
  Input,
  Select,
  Textarea,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { useRetryKey } from '../../forms/useRetryKey';
import { valueOf, yesNoOptions } from '../custom-fields/values';
import { useRefreshPortfolio } from '../suppliers/queries';

const typed = <Schema extends z.ZodType>(type: 'number' | 'yes_no', schema: Schema) =>
  z.preprocess((text: string) => valueOf(type, text), schema);

const { renewalMonths, noticePeriod, dpaSigned } = agreementForm.shape;
const schema = agreementForm.extend({
  renewalMonths: typed('number', renewalMonths),
  noticePeriod: typed('number', noticePeriod),
  dpaSigned: typed('yes_no', dpaSigned),
});

const valuesOf = (agreement: Agreement | undefined): z.input<typeof schema> => ({
  title: agreement?.title ?? '',
  startDate: agreement?.startDate ?? '',
  endDate: agreement?.endDate ?? '',
  renewalMonths: String(agreement?.renewalMonths ?? ''),
  noticePeriod: String(agreement?.noticePeriod ?? ''),
  noticeUnit: agreement?.noticeUnit ?? 'days',
  dpaSigned: String(agreement?.dpaSigned ?? ''),
  notes: agreement?.notes ?? '',
});

interface AgreementDialogProps {
  supplierId: string;
  agreement?: Agreement;
  onClose: () => void;
}

export function AgreementDialog({ supplierId, agreement, onClose }: AgreementDialogProps) {
  const [refresh, once] = [useRefreshPortfolio(), useRetryKey()];
  const form = useForm({ resolver: zodResolver(schema), defaultValues: valuesOf(agreement) });
  const { register } = form;
  const { errors } = form.formState;

  async function save(body: z.output<typeof schema>) {
    if (agreement) {
      await api('PATCH /api/suppliers/agreements/:agreementId', {
        params: { agreementId: agreement.id },
        body: changedFields(agreement, body),
      });
    } else {
      const input = { params: { supplierId }, body };
      await once(body, (idempotencyKey) =>
        api('POST /api/suppliers/:supplierId/agreements', { ...input, idempotencyKey }),
      );
    }
    await refresh();
  }

  return (
    <FormDialog
      title={agreement ? 'Edit agreement' : 'Add an agreement'}
      description={`The last day to give notice is on Today from ${noticeWarningDays} days before.`}
      submitLabel={agreement ? 'Save' : 'Add Agreement'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...register('title')} />
      </Field>
      <FieldRow>
        <Field label="Start date" optional error={errors.startDate?.message}>
          <Input type="date" max="9999-12-31" {...register('startDate')} />
        </Field>
        <Field label="End date" optional error={errors.endDate?.message}>
          <Input type="date" max="9999-12-31" {...register('endDate')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field label="Notice period" optional error={errors.noticePeriod?.message}>
          <Input inputMode="numeric" autoComplete="off" {...register('noticePeriod')} />
        </Field>
        <Field label="Counted in">
          <Select options={noticeUnits} {...register('noticeUnit')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field
          label="Renews for, in months"
          optional
          hint="Empty if it does not renew by itself."
          error={errors.renewalMonths?.message}
        >
          <Input inputMode="numeric" autoComplete="off" {...register('renewalMonths')} />
        </Field>
        <Field label="Data processing agreement signed">
          <Select placeholder="Not known" options={yesNoOptions} {...register('dpaSigned')} />
        </Field>
      </FieldRow>
      <Field label="Notes" optional error={errors.notes?.message}>
        <Textarea rows={2} {...register('notes')} />
      </Field>
    </FormDialog>
  );
}
