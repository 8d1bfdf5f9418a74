import { maxTextAnswerLength, type Question } from '@attestry/contracts/assessments';
import { Checkbox, Field, Stack, Textarea } from '@attestry/ui';
import type { DraftAnswer } from './answers';

interface TextAnswerProps {
  question: Question;
  answer: DraftAnswer | undefined;
  onChange: (answer: DraftAnswer) => void;
}

export function TextAnswer({ question, answer, onChange }: TextAnswerProps) {
  const applies = answer?.value !== 'N/A';
  return (
    <Stack gap={2}>
      <Field label="Your answer" hint="In your own words. It is not scored.">
        <Textarea
          maxLength={maxTextAnswerLength}
          disabled={!applies}
          value={answer?.text ?? ''}
          onChange={({ target }) => onChange({ ...answer, text: target.value })}
        />
      </Field>
      {question.notApplicableWhen && (
        <Checkbox
          label="Not applicable"
          description={question.notApplicableWhen}
          checked={!applies}
          onChange={({ target }) =>
            onChange({ ...answer, value: target.checked ? 'N/A' : undefined })
          }
        />
      )}
    </Stack>
  );
}
