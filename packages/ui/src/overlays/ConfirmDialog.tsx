import { useState } from 'react';
import { Button } from '../actions/Button';
import { errorMessage } from '../api/ApiError';
import { Actions } from '../forms/Form';
import { Notice } from '../status/Notice';
import { Dialog, type DialogProps } from './Dialog';

interface ConfirmDialogProps extends Omit<DialogProps, 'role'> {
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  /** The dialog is busy until this settles, closes on success, and shows a failure. */
  onConfirm: () => unknown;
}

export function ConfirmDialog({ open = true, ...rest }: ConfirmDialogProps) {
  return open ? <OpenConfirmDialog {...rest} /> : null;
}

function OpenConfirmDialog(props: ConfirmDialogProps) {
  const { confirmLabel, cancelLabel, destructive, onConfirm, children, ...dialog } = props;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function confirm() {
    setBusy(true);
    setFailure(undefined);
    try {
      await onConfirm();
      dialog.onClose();
    } catch (error) {
      setFailure(errorMessage(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Dialog size="sm" role="alertdialog" {...dialog}>
      {children}
      <Notice tone="danger">{failure}</Notice>
      <Actions>
        <Button onClick={dialog.onClose}>{cancelLabel ?? 'Cancel'}</Button>
        <Button variant={destructive ? 'danger' : 'primary'} busy={busy} onClick={confirm}>
          {confirmLabel}
        </Button>
      </Actions>
    </Dialog>
  );
}
