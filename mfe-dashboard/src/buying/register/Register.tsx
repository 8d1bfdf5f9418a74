import {
  Button,
  ButtonLink,
  download,
  EmptyState,
  Notice,
  plural,
  Row,
  Stack,
  useApiQuery,
} from '@attestry/ui';
import { Briefcase } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { ExportMenu } from '../../lists/ExportMenu';
import { importPath } from '../../navigation/portfolioPaths';
import { suppliersRead } from '../suppliers/cache';
import { SupplierResults } from '../suppliers/SupplierResults';
import { useSuppliers, type Suppliers } from '../suppliers/useSuppliers';
import { BulkActions } from './BulkActions';
import { ColumnChooser } from './ColumnChooser';
import { Filters } from './Filters';
import { useColumns } from './useColumns';
import { ViewsMenu } from './ViewsMenu';

const files = [
  { format: 'xlsx', label: 'Excel workbook' },
  { format: 'csv', label: 'CSV file' },
] as const;

function ExportSuppliers({ filters, order, isFiltered }: Suppliers) {
  return (
    <ExportMenu
      size="sm"
      label={isFiltered ? 'Export These' : 'Export'}
      files={files}
      save={(format) =>
        download('GET /api/suppliers/export', { query: { ...filters, ...order.query, format } })
      }
    />
  );
}

/** A selection lasts from page to page. Other filters drop it, so nothing unseen is acted on. */
function useSelection({ filters }: Suppliers) {
  const scope = JSON.stringify(filters);
  const [selection, setSelection] = useState({ scope, keys: [] as string[] });
  if (selection.scope !== scope) setSelection({ scope, keys: [] });
  return { keys: selection.keys, onChange: (keys: string[]) => setSelection({ scope, keys }) };
}

/** Says so when the only matches are ones that the list leaves out. */
function OffboardedMatches({ filters, setFilters }: Suppliers) {
  const total = useApiQuery(suppliersRead, {
    params: { vendorId: useCompany().id },
    query: { ...filters, lifecycle: 'offboarded', pageSize: 1 },
  }).data?.total;
  if (!total) return null;
  return (
    <Notice
      action={
        <Button size="sm" onClick={() => setFilters({ lifecycle: 'offboarded' })}>
          Show Offboarded
        </Button>
      }
    >
      This list leaves out {plural(total, 'offboarded company', 'offboarded companies')}.
    </Notice>
  );
}

export function Register({ onAdd }: { onAdd: () => void }) {
  const { canEdit, dashboardPath } = useCompany();
  const suppliers = useSuppliers();
  const selection = useSelection(suppliers);
  const columns = useColumns();
  const isEmpty = suppliers.query.data?.total === 0;
  const hasNone = isEmpty && !suppliers.isFiltered;

  return (
    <Stack gap={2}>
      {!hasNone && (
        <Filters suppliers={suppliers} views={<ViewsMenu {...{ suppliers, columns }} />} />
      )}
      {isEmpty && !suppliers.filters.lifecycle && <OffboardedMatches {...suppliers} />}
      <SupplierResults
        suppliers={suppliers}
        columns={columns.shown}
        dense
        cardsBelow={940}
        selection={canEdit ? selection : undefined}
        actions={
          <Row>
            <ColumnChooser {...columns} />
            <ExportSuppliers {...suppliers} />
          </Row>
        }
        empty={
          <EmptyState
            icon={Briefcase}
            title="No companies in your portfolio yet"
            description="Import the list that you keep today, or add suppliers one by one. They need no account, and any company you send an assessment joins by itself."
          >
            {canEdit && (
              <>
                <ButtonLink href={importPath(dashboardPath)}>Import a Spreadsheet</ButtonLink>
                <Button onClick={onAdd}>Add Your First Company</Button>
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
