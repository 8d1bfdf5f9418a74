import {
  proposeTier,
  usualDataKinds,
  type PortfolioCompany,
  type SupplierService,
  type TieringRubric,
} from '@attestry/contracts/assessments';
import {
  changedFields,
  Checkbox,
  ChoiceGroup,
  Field,
  FieldRow,
  FormDialog,
  Grid,
  Input,
  SectionHeader,
  Select,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ownerHint, OwnerInput } from '../suppliers/owners';
import { tierLabels, tierOptions } from '../suppliers/tiers';
import { goneMeanwhile, useSupplierEdit } from '../suppliers/useSupplierEdit';
import { answersOf, schemaUnder, typedFrom, type ServiceValues } from './serviceValues';

interface ServiceDialogProps {
  supplier: PortfolioCompany;
  service?: SupplierService;
  rubric: TieringRubric;
  onClose: () => void;
}

export function ServiceDialog({ supplier, service, onClose, ...props }: ServiceDialogProps) {
  const edit = useSupplierEdit(supplier);
  const [rubric] = useState(props.rubric);
  const schema = schemaUnder(rubric);
  const opened = typedFrom(service, rubric);
  const form = useForm({ resolver: zodResolver(schema), defaultValues: opened });
  const { register, control } = form;
  const { errors } = form.formState;
  const [tier, answers] = useWatch({ control, name: ['tier', 'answers'] });
  const proposed = proposeTier(rubric, answersOf(rubric, answers));
  const isOverridden = Boolean(proposed && tier && tier !== proposed);

  const save = (values: ServiceValues) =>
    edit(({ services }) => {
      if (!service) return { services: [...services, values] };
      const current = services.find(({ name }) => name === service.name);
      if (!current) throw goneMeanwhile('service');
      // A tier that follows its answers is sent as none, so that it follows the new ones.
      const held = {
        ...current,
        tier: current.tier === current.proposedTier ? null : current.tier,
      };
      const edited = { ...held, ...changedFields(schema.safeParse(opened).data, values) };
      return { services: services.map((one) => (one === current ? edited : one)) };
    });

  return (
    <FormDialog
      size="lg"
      title={service ? 'Edit service' : 'Add a service'}
      submitLabel={service ? 'Save' : 'Add Service'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <FieldRow>
        <Field label="Service" error={errors.name?.message}>
          <Input autoComplete="off" {...register('name')} />
        </Field>
        <Field label="Owner" optional hint={ownerHint} error={errors.owner?.message}>
          <OwnerInput {...register('owner')} />
        </Field>
      </FieldRow>
      <ChoiceGroup legend="Kinds of data that it gets" columns={3}>
        {usualDataKinds.map((kind) => (
          <Checkbox key={kind} label={kind} value={kind} {...register('dataKinds')} />
        ))}
      </ChoiceGroup>
      <FieldRow>
        <Field label="Other kinds, with commas" optional error={errors.otherKinds?.message}>
          <Input autoComplete="off" {...register('otherKinds')} />
        </Field>
        <Field label="Where the data is kept" optional error={errors.dataLocation?.message}>
          <Input autoComplete="off" {...register('dataLocation')} />
        </Field>
      </FieldRow>
      <SectionHeader
        as="h3"
        title="How much it matters"
        description="The highest tier that an answer calls for is proposed."
      />
      <Grid min={300} style={{ alignItems: 'end' }}>
        {rubric.questions.map(({ id, question, options }, place) => (
          <Field key={id} label={question}>
            <Select
              placeholder="Not answered"
              options={options.map((it) => ({ value: it.id, label: it.label }))}
              {...register(`answers.${place}`)}
            />
          </Field>
        ))}
      </Grid>
      <FieldRow>
        <Field
          label="Tier"
          hint={isOverridden && proposed && `Your rubric proposes ${tierLabels[proposed]}.`}
          error={errors.tier?.message}
        >
          <Select
            placeholder={proposed ? `As proposed: ${tierLabels[proposed]}` : tierLabels.none}
            options={tierOptions}
            {...register('tier')}
          />
        </Field>
        {isOverridden || errors.tierReason ? (
          <Field label="Reason for this tier" error={errors.tierReason?.message}>
            <Input autoComplete="off" {...register('tierReason')} />
          </Field>
        ) : (
          <span />
        )}
      </FieldRow>
    </FormDialog>
  );
}
