import { ErrorState, Loading, Skeleton, Text, useApiQuery } from '@attestry/ui';
import { ScaleExplainer } from '@attestry/widgets';
import { useState } from 'react';

/** Fetches the scale only on request, so that the page itself needs one service. */
export function MaturityExplainer() {
  const [isOpen, setOpen] = useState(false);
  const { data, error, refetch } = useApiQuery(
    'GET /api/questionnaires/:questionnaireId',
    { params: { questionnaireId: 'security_profile' } },
    { enabled: isOpen },
  );
  const fallback = error ? (
    <ErrorState error={error} onRetry={refetch} />
  ) : (
    <Loading>
      <Skeleton height={180} />
    </Loading>
  );

  return (
    <Text as="div" size="sm">
      <ScaleExplainer scale={data?.scale} fallback={fallback} onOpenChange={setOpen} />
    </Text>
  );
}
