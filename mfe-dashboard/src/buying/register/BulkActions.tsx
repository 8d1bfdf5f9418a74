import { maxChangedAtOnce } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ConfirmDialog,
  errorMessage,
  formatNumber,
  plural,
  Text,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Megaphone, Pencil, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { SelectionBar } from '../../lists/SelectionBar';
import { newCampaignPath } from '../../navigation/campaignPaths';
import { SendDialog } from '../programme/SendDialog';
import { inBatches, useRefreshPortfolio } from '../suppliers/queries';
import type { Suppliers } from '../suppliers/useSuppliers';
import { BulkEditDialog } from './BulkEditDialog';

interface BulkActionsProps {
  suppliers: Suppliers;
  ids: string[];
  onSelect: (ids: string[]) => void;
}

export function BulkActions({ suppliers, ids, onSelect }: BulkActionsProps) {
  const { toast } = useShell();
  const { dashboardPath } = useCompany();
  const [, navigate] = useLocation();
  const refresh = useRefreshPortfolio();
  const [dialog, setDialog] = useState<'send' | 'edit' | 'remove'>();
  const total = suppliers.query.data?.total ?? 0;
  const handlers = { onClose: () => setDialog(undefined), onDone: () => onSelect([]) };

  const selectAll = useMutation({
    mutationFn: () => api('GET /api/suppliers/ids', { query: suppliers.filters }),
    onSuccess: (all) => onSelect(all),
    onError: (error) =>
      toast({ title: 'Select Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  async function remove() {
    const replies = await inBatches(ids, maxChangedAtOnce, (supplierIds) =>
      api('POST /api/suppliers/remove', { body: { supplierIds } }),
    ).finally(() => void refresh());
    const removed = replies.reduce((sum, reply) => sum + reply.removed, 0);
    const kept = ids.length - removed;
    toast({
      title: `${plural(removed, 'Company', 'Companies')} Removed`,
      description:
        kept > 0 ? `${formatNumber(kept)} with assessments, files or campaigns stayed.` : undefined,
    });
    onSelect([]);
  }

  return (
    <>
      <SelectionBar>
        <Text size="sm" strong role="status">
          {formatNumber(ids.length)} selected
        </Text>
        {(ids.length < total || selectAll.isSuccess) && (
          <Button
            size="sm"
            variant="ghost"
            // Once pressed it stays, since it has the focus.
            disabled={ids.length >= total}
            busy={selectAll.isPending}
            onClick={() => selectAll.mutate()}
          >
            Select All {formatNumber(total)}
          </Button>
        )}
        <Button size="sm" variant="ghost" onClick={() => onSelect([])}>
          Clear
        </Button>
        <Button size="sm" icon={Pencil} onClick={() => setDialog('edit')}>
          Edit
        </Button>
        <Button size="sm" icon={Trash2} onClick={() => setDialog('remove')}>
          Remove
        </Button>
        <Button
          size="sm"
          icon={Megaphone}
          onClick={() => navigate(newCampaignPath(dashboardPath), { state: { supplierIds: ids } })}
        >
          Start a Campaign
        </Button>
        <Button size="sm" variant="primary" icon={Send} onClick={() => setDialog('send')}>
          Send Assessment
        </Button>
      </SelectionBar>
      {dialog === 'send' && <SendDialog ids={ids} {...handlers} />}
      {dialog === 'edit' && <BulkEditDialog ids={ids} {...handlers} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        destructive
        title={`Remove ${plural(ids.length, 'company', 'companies')}?`}
        description="Their details and your notes are deleted. Any that has assessments or files, or is in a campaign, stays, and can be offboarded instead."
        confirmLabel="Remove"
        onConfirm={remove}
        onClose={handlers.onClose}
      />
    </>
  );
}
