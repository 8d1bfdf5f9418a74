import type { SupplierView, ViewQuery } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ConfirmDialog,
  Divider,
  errorMessage,
  Menu,
  MenuItem,
  useApiQuery,
  useInvalidate,
  useSession,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import {
  Bookmark,
  ChevronDown,
  List,
  Pencil,
  Plus,
  RotateCw,
  Save,
  Trash2,
  User,
} from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useSearchParams } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { useRetryKey } from '../../forms/useRetryKey';
import { viewsRead, viewsTag } from '../suppliers/cache';
import type { Suppliers } from '../suppliers/useSuppliers';
import type { RegisterColumns } from './useColumns';
import { ViewDialog } from './ViewDialog';
import { isSameView, searchOf } from './views';

const Name = styled.bdi`
  max-width: 9rem;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export function ViewsMenu(props: { suppliers: Suppliers; columns: RegisterColumns }) {
  const { filters, order } = props.suppliers;
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const owner = useSession()?.account.email ?? '';
  const [search, setSearch] = useSearchParams();
  const [invalidate, once] = [useInvalidate(), useRetryKey()];
  const [dialog, setDialog] = useState<'save' | 'rename' | 'delete'>();
  const views = useApiQuery(viewsRead);

  const query: ViewQuery = { ...filters, ...order.query, columns: props.columns.keys };
  const view = views.data?.find(({ id }) => id === search.get('view'));
  const isEdited = view !== undefined && !isSameView(view.query, query);
  const params = { supplierViewId: view?.id ?? '' };
  const refresh = () => invalidate(viewsTag);
  const onClose = () => setDialog(undefined);

  const open = (saved: SupplierView) => setSearch(`${searchOf(saved.query)}&view=${saved.id}`);
  const change = (body: { name?: string; query?: ViewQuery }) =>
    api('PATCH /api/supplier-views/:supplierViewId', { params, body }).finally(refresh);

  const update = useMutation({
    mutationFn: () => change({ query }),
    onSuccess: () => toast({ title: 'View Saved' }),
    onError: (error) =>
      toast({ title: 'Save Failed', description: errorMessage(error), variant: 'destructive' }),
  });

  async function saveAs(name: string) {
    const body = { name, query };
    const saved = await once(body, (idempotencyKey) =>
      api('POST /api/supplier-views', { body, idempotencyKey }),
    );
    await refresh();
    open(saved);
  }

  async function remove() {
    await api('DELETE /api/supplier-views/:supplierViewId', { params }).finally(refresh);
    setSearch({}, { replace: true });
  }

  return (
    <>
      <Menu
        label="Views"
        align="start"
        trigger={
          <Button icon={Bookmark} iconAfter={ChevronDown} busy={update.isPending}>
            <Name>{view?.name ?? 'Views'}</Name>
            {isEdited && ' (edited)'}
          </Button>
        }
      >
        <MenuItem icon={List} onSelect={() => setSearch({})}>
          All suppliers
        </MenuItem>
        <MenuItem icon={User} onSelect={() => setSearch({ owner })}>
          My suppliers
        </MenuItem>
        {views.data?.map((saved) => (
          <MenuItem key={saved.id} icon={Bookmark} onSelect={() => open(saved)}>
            <bdi>{saved.name}</bdi>
          </MenuItem>
        ))}
        {views.isError && (
          <MenuItem icon={RotateCw} onSelect={() => void views.refetch()}>
            Saved views did not load. Try again
          </MenuItem>
        )}
        {canEdit && (
          <>
            <Divider style={{ marginBlock: 4 }} />
            {isEdited && (
              <MenuItem icon={Save} onSelect={() => update.mutate()}>
                Save changes to this view
              </MenuItem>
            )}
            <MenuItem icon={Plus} onSelect={() => setDialog('save')}>
              Save as a new view
            </MenuItem>
          </>
        )}
        {canEdit && view && (
          <>
            <MenuItem icon={Pencil} onSelect={() => setDialog('rename')}>
              Rename this view
            </MenuItem>
            <MenuItem icon={Trash2} destructive onSelect={() => setDialog('delete')}>
              Delete this view
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === 'save' && <ViewDialog onSave={saveAs} onClose={onClose} />}
      {dialog === 'rename' && (
        <ViewDialog name={view?.name} onSave={(name) => change({ name })} onClose={onClose} />
      )}
      <ConfirmDialog
        open={dialog === 'delete'}
        destructive
        title="Delete this view?"
        description="It goes for everyone in your company. Its suppliers stay."
        confirmLabel="Delete"
        onConfirm={remove}
        onClose={onClose}
      />
    </>
  );
}
