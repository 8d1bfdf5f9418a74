import { Checkbox, Field, Stack, Text, Textarea, UserText } from '@attestry/ui';
import { styled } from 'styled-components';
import { Stated } from '../../../answers/Stated';
import type { Choice } from './choice';

const Frame = styled(Stack)`
  padding-top: var(--space-4);
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
`;

/** Every word that would be published of one answer. */
export function ChoiceFields({
  choice,
  onChange,
}: {
  choice: Choice;
  onChange: (choice: Choice) => void;
}) {
  const { answer, question, withText, withComment } = choice;
  const { textFor, comment, commentFor, customer, evidence } = answer;
  const shown = evidence.filter(({ visibility }) => visibility !== 'private');

  return (
    <Frame gap={3} role="group" aria-label={answer.question}>
      <Field
        label="Question"
        hint={
          customer && (
            <>
              Last asked by <bdi>{customer}</bdi>. Reword it if it tells who they are.
            </>
          )
        }
      >
        <Textarea
          rows={2}
          value={question}
          onChange={({ target }) => onChange({ ...choice, question: target.value })}
        />
      </Field>
      <div>
        <Stated answer={answer} form={answer} />
      </div>
      {textFor && (
        <Checkbox
          label={
            <>
              Publish this text, although it was written for <bdi>{textFor}</bdi>
            </>
          }
          checked={withText}
          onChange={({ target }) => onChange({ ...choice, withText: target.checked })}
        />
      )}
      {comment && (
        <Checkbox
          label={
            commentFor ? (
              <>
                Publish the comment, although it was written for <bdi>{commentFor}</bdi>
              </>
            ) : (
              'Publish the comment'
            )
          }
          description={<UserText as="span">{comment}</UserText>}
          checked={withComment}
          onChange={({ target }) => onChange({ ...choice, withComment: target.checked })}
        />
      )}
      {evidence.length > 0 && (
        <Text size="sm" tone="muted">
          {shown.length > 0 && `Evidence: ${shown.map(({ title }) => title).join(', ')}. `}
          {shown.length < evidence.length && 'Private documents are not named.'}
        </Text>
      )}
    </Frame>
  );
}
