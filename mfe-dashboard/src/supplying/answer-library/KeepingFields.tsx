import { Field, FieldRow, Input, Select } from '@attestry/ui';
import { useController, useFormContext } from 'react-hook-form';
import { memberName, useMembers } from '../../company/members';

export interface KeepingValues {
  tags: string;
  ownerId: string;
  reviewOn: string;
}

export const formerColleague = 'A former colleague';

export const tagsIn = (typed: string) => typed.split(',').flatMap((tag) => tag.trim() || []);

/** Who looks after an answer, and how it is filed. Needs a `FormProvider`. */
export function KeepingFields() {
  const { register, control, formState } = useFormContext<KeepingValues>();
  const { errors } = formState;
  const owner = useController({ control, name: 'ownerId' }).field;
  const members = useMembers().data?.items;
  const options = (members ?? []).map((member) => ({
    value: member.id,
    label: memberName(member),
  }));
  if (owner.value && !options.some(({ value }) => value === owner.value)) {
    options.push({ value: owner.value, label: members ? formerColleague : '…' });
  }

  return (
    <>
      <Field label="Tags" optional hint="With commas between them" error={errors.tags?.message}>
        <Input autoComplete="off" {...register('tags')} />
      </Field>
      <FieldRow>
        <Field label="Owner" optional error={errors.ownerId?.message}>
          <Select placeholder="Nobody" options={options} {...owner} />
        </Field>
        <Field label="Review by" optional error={errors.reviewOn?.message}>
          <Input type="date" {...register('reviewOn')} />
        </Field>
      </FieldRow>
    </>
  );
}
