import type { CustomerQuestion } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  Checkbox,
  ConfirmDialog,
  errorMessage,
  Menu,
  MenuItem,
  plural,
  Row,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { CheckCheck, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import type { GridStore } from './store';

interface BulkActionsProps {
  store: GridStore;
  /** The selected ones or, with none selected, all that are listed. */
  questions: CustomerQuestion[];
  hasSelection: boolean;
  /** Those who can be given questions. */
  editors: { value: string; label: string }[];
  onDone: () => void;
}

export function BulkActions({ store, questions, hasSelection, editors, onDone }: BulkActionsProps) {
  const { toast } = useShell();
  const [isAsking, setAsking] = useState(false);
  const [takesBorrowed, setTakesBorrowed] = useState(false);
  const drafts = questions.filter(({ state, answer }) => state === 'draft' && answer !== null);
  const borrowed = drafts.filter(({ source }) => source?.writtenFor);
  const others = [...new Set(borrowed.map(({ source }) => source?.writtenFor))];

  function confirm() {
    const confirmed = takesBorrowed ? drafts : drafts.filter((draft) => !borrowed.includes(draft));
    store.edit(confirmed.map(({ id }) => id));
    setTakesBorrowed(false);
    onDone();
  }

  const assign = useMutation({
    mutationFn: (assigneeId: string | null) =>
      api('POST /api/customer-questionnaires/:customerQuestionnaireId/assignments', {
        params: store.params,
        body: { questionIds: questions.map(({ id }) => id), assigneeId },
      }),
    onSuccess(reply) {
      store.accept(reply);
      onDone();
    },
    onError: (error) =>
      toast({ title: 'Not Assigned', description: errorMessage(error), variant: 'destructive' }),
  });

  return (
    <Row>
      {drafts.length > 0 && (
        <Button
          size="sm"
          icon={CheckCheck}
          onClick={() => (borrowed.length > 0 ? setAsking(true) : confirm())}
        >
          Confirm {plural(drafts.length, 'Draft')}
        </Button>
      )}
      {hasSelection && (
        // Not a select, whose arrow keys would assign to, and mail, the first name they pass.
        <Menu
          label="Assign"
          align="start"
          trigger={
            <Button size="sm" iconAfter={ChevronDown} busy={assign.isPending}>
              Assign {plural(questions.length, 'Question')}
            </Button>
          }
        >
          {[...editors, { value: null, label: 'Nobody' }].map(({ value, label }) => (
            <MenuItem key={value} onSelect={() => assign.mutate(value)}>
              <bdi>{label}</bdi>
            </MenuItem>
          ))}
        </Menu>
      )}
      <ConfirmDialog
        open={isAsking}
        title={`Confirm ${plural(takesBorrowed ? drafts.length : drafts.length - borrowed.length, 'draft')}?`}
        description="Text that was written for another customer may name them or describe their contract. Those drafts wait for you to read them."
        confirmLabel="Confirm"
        onConfirm={confirm}
        onClose={() => setAsking(false)}
      >
        <Checkbox
          label={
            <>
              Also confirm the {borrowed.length} written for <bdi>{others.join(', ')}</bdi>
            </>
          }
          checked={takesBorrowed}
          onChange={({ target }) => setTakesBorrowed(target.checked)}
        />
      </ConfirmDialog>
    </Row>
  );
}
