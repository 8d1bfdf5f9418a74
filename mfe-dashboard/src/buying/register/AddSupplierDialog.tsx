import {
  api,
  Button,
  Dialog,
  Divider,
  errorMessage,
  Notice,
  Row,
  Text,
  useHost,
  useShell,
  type ApiInput,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { supplierPath } from '../../navigation/portfolioPaths';
import { useLeadOn } from '../../navigation/useLeadOn';
import { useRefreshPortfolio } from '../suppliers/queries';
import { VendorSearch } from '../vendor-search/VendorSearch';

const maxResults = 3;

export function AddSupplierDialog({ onClose }: { onClose: () => void }) {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const { dashboardPath } = useCompany();
  const refresh = useRefreshPortfolio();
  const [text, setText] = useState('');
  const name = text.trim();

  const add = useMutation({
    mutationFn: (body: ApiInput<'POST /api/suppliers'>['body']) =>
      api('POST /api/suppliers', { body }),
    // Its row may be on any page of the register, and its details are still to be filled in.
    onSuccess(added) {
      void refresh();
      toast({
        title: added.isNew ? 'Company Added' : 'Already in Your Portfolio',
        description: `${added.companyName} is in your portfolio.`,
      });
      leadOn(supplierPath(dashboardPath, added));
    },
  });
  const host = useHost();
  const adding = add.isPending ? add.variables : undefined;

  return (
    <Dialog
      title="Add a company"
      description="The company is not told until you send it an assessment."
      onClose={onClose}
    >
      <VendorSearch
        text={text}
        onSearch={setText}
        maxResults={maxResults}
        action={({ id, companyName }) => (
          <Button
            size="sm"
            aria-label={`Add ${companyName}`}
            busy={adding?.targetVendorId === id}
            onClick={() => add.mutate({ targetVendorId: id })}
          >
            Add
          </Button>
        )}
      />
      <Notice tone="danger">{add.error && errorMessage(add.error)}</Notice>
      {name && (
        <>
          <Divider />
          <Row gap={3} justify="space-between">
            <Text tone="secondary">
              {host ? 'Add' : 'Is'} &ldquo;<bdi>{name}</bdi>&rdquo;{' '}
              {host ? 'to your portfolio?' : 'not on Attestry?'}
            </Text>
            <Button busy={Boolean(adding?.name)} onClick={() => add.mutate({ name })}>
              Add by Name
            </Button>
          </Row>
        </>
      )}
    </Dialog>
  );
}
