import { Actions, Button, CopyButton, Form, LeaveGuard, Notice } from '@attestry/ui';
import { Secret } from '@attestry/widgets';
import type { ReactNode } from 'react';

interface ShownOnceProps {
  kind: 'Secret' | 'Token';
  value: string;
  children?: ReactNode;
  onClose: () => void;
}

/** A new credential in a dialog. It is a form, so that a stray click beside the dialog does not close it. */
export function ShownOnce({ kind, value, children, onClose }: ShownOnceProps) {
  const noun = kind.toLowerCase();
  return (
    <Form>
      <Notice tone="warning" title={`Copy this ${noun} now`}>
        It is not shown again. Keep it as you would a password.
      </Notice>
      <Secret>{value}</Secret>
      {children}
      <Actions>
        <CopyButton autoFocus text={value}>{`Copy ${kind}`}</CopyButton>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
      <LeaveGuard
        when
        title={`Have you copied the ${noun}?`}
        description="It is not shown again."
      />
    </Form>
  );
}
