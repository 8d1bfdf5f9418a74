import type { PortfolioCompany } from '@attestry/contracts/assessments';
import { api, Button, ConfirmDialog, Menu, MenuItem, plural, useShell } from '@attestry/ui';
import { Archive, ChevronDown, Merge, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLeadOn } from '../../navigation/useLeadOn';
import { useSupplierEdit } from '../suppliers/useSupplierEdit';
import { MergeDialog } from './MergeDialog';

export function SupplierMenu({ supplier, backTo }: { supplier: PortfolioCompany; backTo: string }) {
  const { id, companyName, lifecycle, totalAssessments, openAssessments } = supplier;
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const edit = useSupplierEdit(supplier);
  const [dialog, setDialog] = useState<'merge' | 'offboard' | 'remove'>();
  const onClose = () => setDialog(undefined);

  async function remove() {
    await api('DELETE /api/suppliers/:supplierId', { params: { supplierId: id } });
    toast({ title: 'Company Removed' });
    leadOn(backTo, { replace: true });
  }

  return (
    <>
      <Menu label="More" trigger={<Button iconAfter={ChevronDown}>More</Button>}>
        <MenuItem icon={Merge} onSelect={() => setDialog('merge')}>
          Merge a duplicate
        </MenuItem>
        {lifecycle !== 'offboarded' && (
          <MenuItem icon={Archive} onSelect={() => setDialog('offboard')}>
            Offboard
          </MenuItem>
        )}
        {totalAssessments === 0 && (
          <MenuItem icon={Trash2} destructive onSelect={() => setDialog('remove')}>
            Remove
          </MenuItem>
        )}
      </Menu>
      {dialog === 'merge' && <MergeDialog {...{ supplier, onClose }} />}
      <ConfirmDialog
        open={dialog === 'offboard'}
        title="Offboard this supplier?"
        description={
          <>
            <bdi>{companyName}</bdi> leaves your lists, charts and schedule, and keeps its history.
            It is not told, and you can bring it back.
            {openAssessments > 0 &&
              ` It can still answer ${plural(openAssessments, 'open assessment')}, unless you cancel.`}
          </>
        }
        confirmLabel="Offboard"
        onConfirm={() => edit(() => ({ lifecycle: 'offboarded' }))}
        onClose={onClose}
      />
      <ConfirmDialog
        open={dialog === 'remove'}
        destructive
        title="Remove this company?"
        description={
          <>
            <bdi>{companyName}</bdi> leaves your portfolio, with its details, its agreements and
            your notes.
          </>
        }
        confirmLabel="Remove"
        onConfirm={remove}
        onClose={onClose}
      />
    </>
  );
}
