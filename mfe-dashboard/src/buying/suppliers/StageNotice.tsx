import type { PortfolioCompany } from '@attestry/contracts/assessments';
import { Button, errorMessage, Notice } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useCompany } from '../../company/useCompany';
import { useSupplierEdit } from './useSupplierEdit';

const words = {
  proposed: 'This supplier is proposed: you do not use it yet.',
  offboarded:
    'This supplier is offboarded. It is on no list, chart or schedule, and its history is kept.',
};

export function StageNotice({ supplier }: { supplier: PortfolioCompany }) {
  const { canEdit } = useCompany();
  const edit = useSupplierEdit(supplier);
  const activate = useMutation({ mutationFn: () => edit(() => ({ lifecycle: 'active' })) });
  if (supplier.lifecycle === 'active') return null;

  return (
    <>
      <Notice
        action={
          canEdit && (
            <Button size="sm" busy={activate.isPending} onClick={() => activate.mutate()}>
              Make Active
            </Button>
          )
        }
      >
        {words[supplier.lifecycle]}
      </Notice>
      <Notice tone="danger">{activate.error && errorMessage(activate.error)}</Notice>
    </>
  );
}
