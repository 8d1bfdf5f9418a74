import {
  Actions,
  Badge,
  Button,
  errorMessage,
  Facts,
  formatDate,
  Notice,
  Stack,
  Text,
  UserText,
} from '@attestry/ui';
import { ArrowLeft, Check, Send } from 'lucide-react';
import { styled } from 'styled-components';
import { standardId } from '../../assessments/queries';
import { NameForm } from '../../company/NameForm';
import { useCompany } from '../../company/useCompany';
import { useSendable } from '../questionnaires/QuestionnaireSelect';
import { AlreadyOpen } from './AlreadyOpen';
import { useDraft } from './draft';
import { useSendDraft } from './useSendDraft';

const Recipients = styled.ul`
  border: 1px solid var(--border);
  border-radius: var(--radius);

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 10px 14px;

    > span {
      flex: none;
    }
  }

  li + li {
    border-top: 1px solid var(--border);
  }
`;

export function ReviewStep() {
  const { draft, changeDraft } = useDraft();
  const sender = useCompany();
  const { companyName, contacts, dueDate, notes } = draft.details;
  const { mutate, isPending, variables: goal, error } = useSendDraft();
  const chosen = useSendable().options.find(
    ({ value }) => value === (draft.questionnaireId ?? standardId),
  );
  const isSent = ({ key }: { key: string }) => draft.attempts[key]?.sent ?? false;
  const someAreSent = contacts.some(isSent);

  return (
    <>
      <Facts
        facts={[
          { label: 'Company', value: companyName },
          { label: 'Questionnaire', value: chosen?.label },
          { label: 'Due date', value: dueDate ? formatDate(dueDate) : 'None' },
          { label: 'Notes', value: notes.trim() && <UserText>{notes}</UserText>, wide: true },
        ]}
      />
      <Recipients aria-label="Recipients">
        {contacts.map((contact) => (
          <li key={contact.key}>
            <Stack gap={0}>
              <Text strong>
                <bdi>{contact.name}</bdi>
              </Text>
              <Text size="sm" tone="muted">
                <bdi>{contact.email.trim() || "The company's team"}</bdi>
              </Text>
            </Stack>
            {isSent(contact) ? (
              <Badge tone="success" icon={Check}>
                Sent
              </Badge>
            ) : (
              error && <Badge tone="warning">Not sent</Badge>
            )}
          </li>
        ))}
      </Recipients>
      <AlreadyOpen draft={draft} />
      {contacts.length > 1 && !error && (
        <Notice>
          Each contact gets an assessment of their own, so this makes {contacts.length}. Your
          portfolio counts the company once.
        </Notice>
      )}
      {!sender.companyName && <NameForm />}
      {error && (
        <Notice tone="danger" title={errorMessage(error)}>
          Trying again picks up where this stopped. Nobody is invited twice.
        </Notice>
      )}
      <Actions>
        <Button
          icon={ArrowLeft}
          disabled={isPending}
          onClick={() => changeDraft(() => ({ step: 'questionnaire' }))}
        >
          Back
        </Button>
        {!someAreSent && (
          <Button
            busy={isPending && goal === 'save'}
            disabled={isPending && goal !== 'save'}
            onClick={() => mutate('save')}
          >
            Save Without Sending
          </Button>
        )}
        <Button
          variant="primary"
          icon={Send}
          busy={isPending && goal === 'send'}
          disabled={isPending && goal !== 'send'}
          onClick={() => mutate('send')}
        >
          {someAreSent && !isPending ? 'Send the Rest' : 'Send Assessment'}
        </Button>
      </Actions>
    </>
  );
}
