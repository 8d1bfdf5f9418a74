import {
  Checkbox,
  hasStatus,
  Notice,
  QueryView,
  Skeleton,
  Text,
  useApiQuery,
  useSession,
} from '@attestry/ui';
import { NdaText } from '@attestry/widgets';
import { useState } from 'react';

/** The owner's NDA as a form's field, and a way to make a call under it. Any of its on-request documents finds it. */
export function useNda(documentId: string, onTick: () => void) {
  const isViewer = useSession()?.vendor?.role === 'viewer';
  const terms = useApiQuery(
    'GET /api/documents/:documentId/nda',
    { params: { documentId } },
    { staleTime: 0 },
  );
  const [acceptedNdaId, setAcceptedNdaId] = useState<string>();

  async function under<Result>(call: (acceptedNdaId?: string) => Promise<Result>) {
    try {
      return await call(acceptedNdaId);
    } catch (error) {
      // The wording may have changed while this was open.
      if (hasStatus(error, 409)) void terms.refetch();
      throw error;
    }
  }

  const field = (
    <QueryView query={terms} skeleton={<Skeleton height={24} />}>
      {({ nda, accepted }) =>
        nda && (
          <>
            <Text strong>Their non-disclosure agreement</Text>
            <NdaText text={nda.text} />
            {accepted ? (
              <Notice tone="success">Your company has accepted this agreement.</Notice>
            ) : isViewer ? (
              <Notice tone="warning">
                As a viewer you cannot accept it for your company. Ask an editor or an owner to make
                the request.
              </Notice>
            ) : (
              <Checkbox
                label="I accept this agreement for my company"
                description="Your address, the time and this wording are kept on record."
                checked={acceptedNdaId === nda.id}
                onChange={({ target }) => {
                  setAcceptedNdaId(target.checked ? nda.id : undefined);
                  onTick();
                }}
              />
            )}
          </>
        )
      }
    </QueryView>
  );
  return { field, under };
}
