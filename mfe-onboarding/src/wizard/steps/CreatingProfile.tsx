import {
  Actions,
  api,
  ApiError,
  Button,
  errorMessage,
  hasStatus,
  Notice,
  Row,
  Spinner,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { changeDraft, goTo, setStage, useDraft, type Application } from '../draft';

interface CreatingProfileProps {
  application: Application;
  onProofExpired: () => void;
}

/** Creates the profile as soon as it is shown, and signs its owner in. */
export function CreatingProfile({ application, onProofExpired }: CreatingProfileProps) {
  const { refreshSession } = useShell();
  const isCreated = useDraft(({ vendorId }) => vendorId !== null);

  const { mutate: create, error } = useMutation({
    async mutationFn() {
      if (!isCreated) {
        const { values: body, idempotencyKey } = application;
        const { id, editCode } = await api('POST /api/vendors', { body, idempotencyKey });
        // Stored before anything else can fail: the server never gives the code again.
        changeDraft({ vendorId: id, editCode });
      }
      await refreshSession();
      goTo('partners', 'basicInfo', 'emailVerified');
    },
    onError(failure) {
      if (failure instanceof ApiError && failure.code === 'account_exists') setStage('has-account');
      else if (hasStatus(failure, 401, 403)) onProofExpired();
    },
  });

  useEffect(() => create(), [create]);

  if (!error) {
    return (
      <Row role="status" justify="center" style={{ minHeight: 120 }}>
        <Spinner /> Creating your profile…
      </Row>
    );
  }

  return (
    <>
      <Notice
        tone="danger"
        title={isCreated ? 'We could not sign you in' : 'Your profile could not be created'}
      >
        {errorMessage(error)}
      </Notice>
      <Actions>
        {!isCreated && <Button onClick={() => goTo('company')}>Back</Button>}
        <Button autoFocus variant="primary" onClick={() => create()}>
          Try Again
        </Button>
      </Actions>
    </>
  );
}
