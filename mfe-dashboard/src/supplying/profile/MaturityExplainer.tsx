import { QueryView, Skeleton } from '@attestry/ui';
import { ScaleExplainer } from '@attestry/widgets';
import { useState } from 'react';
import { useProfileQuestionnaire } from '../../company/profile';

export function MaturityExplainer() {
  const [isOpen, setOpen] = useState(false);
  const questionnaire = useProfileQuestionnaire({ enabled: isOpen });
  const waiting = (
    <QueryView query={questionnaire} skeleton={<Skeleton height={96} />}>
      {() => null}
    </QueryView>
  );
  return (
    <ScaleExplainer scale={questionnaire.data?.scale} fallback={waiting} onOpenChange={setOpen} />
  );
}
