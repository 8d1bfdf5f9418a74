import { maxRubricOptions, type Tier, type TieringRubric } from '@attestry/contracts/assessments';
import {
  Button,
  Field,
  IconButton,
  Input,
  media,
  newIdempotencyKey,
  Row,
  Select,
} from '@attestry/ui';
import { Plus, Trash2, X } from 'lucide-react';
import { useFieldArray, useFormState, type UseFormReturn } from 'react-hook-form';
import { styled } from 'styled-components';
import { tierOptions } from '../suppliers/tiers';

const Question = styled.fieldset`
  display: grid;
  gap: var(--space-2);
  min-width: 0;
  padding-top: var(--space-4);
  border-top: 1px solid var(--border);
`;

const Answer = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 7.5rem 28px;
  align-items: start;
  gap: var(--space-2);

  > button {
    margin-top: 4px;
  }

  ${media.phone} {
    margin-top: var(--space-2);

    > :first-child {
      grid-column: 1 / -1;
    }

    > :nth-child(2) {
      grid-column: span 2;
    }
  }
`;

/** Services keep an answer by its id, so rewording one changes no tier. */
export const newOption = (tier: Tier) => ({ id: newIdempotencyKey(), label: '', tier });

interface QuestionFieldsProps {
  form: UseFormReturn<TieringRubric>;
  place: number;
  onRemove?: () => void;
}

export function QuestionFields({ form, place, onRemove }: QuestionFieldsProps) {
  const { control, register } = form;
  const options = useFieldArray({ control, name: `questions.${place}.options` });
  const errors = useFormState({ control }).errors.questions?.[place];
  const name = `Question ${place + 1}`;

  return (
    <Question aria-label={name}>
      <Field label={name} error={errors?.question?.message}>
        <Input
          autoComplete="off"
          style={{ fontWeight: 550 }}
          {...register(`questions.${place}.question`)}
        />
      </Field>
      {options.fields.map(({ id }, at) => (
        <Answer key={id}>
          <Field hideLabel label={`Answer ${at + 1}`} error={errors?.options?.[at]?.label?.message}>
            <Input
              autoComplete="off"
              placeholder="An answer"
              {...register(`questions.${place}.options.${at}.label`)}
            />
          </Field>
          <Select
            aria-label={`Tier of answer ${at + 1}`}
            options={tierOptions}
            {...register(`questions.${place}.options.${at}.tier`)}
          />
          <IconButton
            icon={X}
            label={`Remove answer ${at + 1}`}
            disabled={options.fields.length <= 2}
            onClick={() => options.remove(at)}
          />
        </Answer>
      ))}
      <Row justify="space-between">
        <Button
          size="sm"
          variant="ghost"
          icon={Plus}
          disabled={options.fields.length >= maxRubricOptions}
          onClick={() => options.append(newOption('medium'))}
        >
          Add an Answer
        </Button>
        <Button size="sm" variant="ghost" icon={Trash2} disabled={!onRemove} onClick={onRemove}>
          Remove Question
        </Button>
      </Row>
    </Question>
  );
}
