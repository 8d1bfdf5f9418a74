import {
  Button,
  ButtonLink,
  download,
  EmptyState,
  errorMessage,
  Menu,
  MenuItem,
  Stack,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Briefcase, Download } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../frame/company';
import { importPath } from '../paths';
import { SupplierResults } from '../SupplierResults';
import { useSuppliers, type Suppliers } from '../useSuppliers';
import { BulkActions } from './BulkActions';
import { registerColumns } from './columns';
import { Filters } from './Filters';

function ExportMenu({ filters, order, isFiltered }: Suppliers) {
  const { toast } = useShell();
  const save = useMutation({
    mutationFn: (format: 'csv' | 'xlsx') =>
      download('GET /api/suppliers/export', { query: { ...filters, ...order.query, format } }),
    onError: (error) =>
      toast({ title: 'Export Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  return (
    <Menu
      label="Export"
      trigger={
        <Button size="sm" icon={Download} busy={save.isPending}>
          {isFiltered ? 'Export these' : 'Export'}
        </Button>
      }
    >
      <MenuItem onSelect={() => save.mutate('xlsx')}>Excel workbook</MenuItem>
      <MenuItem onSelect={() => save.mutate('csv')}>CSV file</MenuItem>
    </Menu>
  );
}

/** A selection lasts from page to page. Other filters drop it, so nothing unseen is acted on. */
function useSelection({ filters }: Suppliers) {
  const scope = JSON.stringify(filters);
  const [selection, setSelection] = useState({ scope, keys: [] as string[] });
  if (selection.scope !== scope) setSelection({ scope, keys: [] });
  return { keys: selection.keys, onChange: (keys: string[]) => setSelection({ scope, keys }) };
}

export function Register({ onAdd }: { onAdd: () => void }) {
  const { canEdit, dashboardPath } = useCompany();
  const suppliers = useSuppliers();
  const selection = useSelection(suppliers);
  const hasNone = suppliers.query.data?.total === 0 && !suppliers.isFiltered;

  return (
    <Stack gap={3}>
      {!hasNone && <Filters {...suppliers} />}
      <SupplierResults
        suppliers={suppliers}
        columns={registerColumns}
        cardsBelow={940}
        selection={canEdit ? selection : undefined}
        actions={<ExportMenu {...suppliers} />}
        empty={
          <EmptyState
            icon={Briefcase}
            title="No companies in your portfolio yet"
            description="Import the list that you keep today, or add suppliers one by one. They need no account, and any company you send an assessment joins by itself."
          >
            {canEdit && (
              <>
                <ButtonLink href={importPath(dashboardPath)}>Import a spreadsheet</ButtonLink>
                <Button onClick={onAdd}>Add your first company</Button>
              </>
            )}
          </EmptyState>
        }
      />
      {selection.keys.length > 0 && (
        <BulkActions suppliers={suppliers} ids={selection.keys} onSelect={selection.onChange} />
      )}
    </Stack>
  );
}
