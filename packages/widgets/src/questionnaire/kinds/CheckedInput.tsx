import { kindOf } from '@attestry/contracts/assessments';
import { Field, Input, Stack } from '@attestry/ui';
import type { ComponentProps } from 'react';
import { NotApplicable } from './notApplicable';
import type { InputProps } from './view';

type CheckedInputProps = InputProps & { input: ComponentProps<'input'> };

/** One line that counts as an answer only while its kind can read it. */
export function CheckedInput({ input, ...props }: CheckedInputProps) {
  const { question, answer, onChange } = props;
  const read = (typed = '') =>
    typed.trim() ? kindOf(question).read(question, typed.trim()) : { words: '' };
  const unread = answer?.text ? undefined : answer?.unread;
  const shown = read(unread);

  function type(typed: string) {
    const reading = read(typed);
    if ('words' in reading) onChange({ ...answer, text: reading.words, unread: undefined });
    else onChange({ ...answer, text: '', unread: typed });
  }

  return (
    <Stack gap={2}>
      <Field
        label="Your answer"
        error={'problem' in shown ? `Not an answer yet: give ${shown.problem}` : undefined}
      >
        <Input
          {...input}
          style={{ maxWidth: 240 }}
          autoComplete="off"
          disabled={answer?.value === 'N/A'}
          value={unread ?? answer?.text ?? ''}
          onChange={({ target }) => type(target.value)}
        />
      </Field>
      <NotApplicable {...props} />
    </Stack>
  );
}
