// One form for both sides: the supplier answers in it, and the buyer enters what it was told.
import {
  campaignAnswerForm,
  exposures,
  recipientStatusLabels,
  type CampaignAnswer,
  type Exposure,
} from '@attestry/contracts/assessments';
import { ChoiceGroup, Field, RadioCard, Textarea } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useFormState } from 'react-hook-form';

const meanings: Record<Exposure, string> = {
  affected: 'It applies, and is not put right yet.',
  investigating: 'It is not known yet.',
  fixed: 'It applied, and is put right.',
  not_affected: 'It does not apply.',
};

/** Each question starts with the first of the `earlier` answers that has something for it. */
export function useAnswerForm(questions: string[], earlier: CampaignAnswer[]) {
  const given = earlier.flatMap(({ answers }) => answers);
  return useForm({
    resolver: zodResolver(campaignAnswerForm),
    defaultValues: {
      status: earlier[0]?.status,
      note: earlier[0]?.note ?? '',
      answers: questions.map((question) => ({
        question,
        answer: given.find((one) => one.question === question)?.answer ?? '',
      })),
    },
  });
}

interface AnswerFieldsProps {
  form: ReturnType<typeof useAnswerForm>;
  legend: string;
  /** Those of the form's questions that are asked now. By default, all. */
  shown?: string[];
}

export function AnswerFields({ form, legend, shown }: AnswerFieldsProps) {
  const { errors } = useFormState({ control: form.control });
  return (
    <>
      <ChoiceGroup legend={legend} columns={2} error={errors.status?.message}>
        {exposures.map((value) => (
          <RadioCard
            key={value}
            value={value}
            label={recipientStatusLabels[value]}
            description={meanings[value]}
            {...form.register('status')}
          />
        ))}
      </ChoiceGroup>
      <Field label="Note" optional error={errors.note?.message}>
        <Textarea rows={3} {...form.register('note')} />
      </Field>
      {form.getValues('answers')?.map(
        ({ question }, index) =>
          (shown?.includes(question) ?? true) && (
            <Field
              key={question}
              label={question}
              optional
              error={errors.answers?.[index]?.answer?.message}
            >
              <Textarea rows={2} {...form.register(`answers.${index}.answer`)} />
            </Field>
          ),
      )}
    </>
  );
}
