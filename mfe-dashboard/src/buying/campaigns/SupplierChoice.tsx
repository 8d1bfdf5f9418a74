import { maxCampaignRecipients, tiers } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  errorMessage,
  ErrorState,
  FieldError,
  formatNumber,
  IconButton,
  Notice,
  plural,
  Row,
  SearchInput,
  Select,
  Stack,
  Text,
  TextButton,
  useApiQuery,
} from '@attestry/ui';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type Ref } from 'react';
import { styled } from 'styled-components';
import { useCompany } from '../../company/useCompany';
import { FilterBar } from '../../lists/tableParts';
import { suppliersRead, viewsRead } from '../suppliers/cache';
import { tierLabels, TierMark } from '../suppliers/tiers';

const rowsShown = 200;

const Chosen = styled.ul`
  max-height: 264px;
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);

  > li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 2px var(--space-1) 2px var(--space-3);
    font-size: var(--text-sm);

    > :first-child {
      flex: 1;
      min-width: 0;
    }

    + li {
      border-top: 1px solid var(--border);
    }
  }
`;

/** The ways to add many suppliers at once. */
function useGroups() {
  const partners = useApiQuery('GET /api/campaigns/partners').data ?? [];
  const views = useApiQuery(viewsRead).data ?? [];
  const matching = (query: object) => () => api('GET /api/suppliers/ids', { query });
  return [
    { label: 'All suppliers', ids: matching({}) },
    ...tiers.map((tier) => ({ label: `${tierLabels[tier]} tier`, ids: matching({ tier }) })),
    ...views.map(({ name, query: { columns, ...filters } }) => ({
      label: `Saved view: ${name}`,
      ids: matching(filters),
    })),
    ...partners.map(({ name, supplierIds }) => ({
      label: `Those that rely on ${name} (${formatNumber(supplierIds.length)})`,
      ids: () => Promise.resolve(supplierIds),
    })),
  ];
}

function Matches({
  search,
  ids,
  onAdd,
}: {
  search: string;
  ids: string[];
  onAdd: (id: string) => void;
}) {
  const { id: vendorId } = useCompany();
  const { data, error } = useApiQuery(suppliersRead, {
    params: { vendorId },
    query: { search, pageSize: 8 },
  });
  if (error) return <Notice tone="danger">{errorMessage(error)}</Notice>;
  if (data?.total === 0) return <Text tone="muted">No supplier matches.</Text>;
  return (
    <Row>
      {data?.items.map(({ id, name }) => (
        <Button
          key={id}
          size="sm"
          icon={Plus}
          disabled={ids.includes(id)}
          onClick={() => onAdd(id)}
        >
          <bdi>{name}</bdi>
        </Button>
      ))}
    </Row>
  );
}

interface SupplierChoiceProps {
  ids: string[];
  onChange: (ids: string[]) => void;
  error?: string;
  /** Lets the form put the focus here when nobody is chosen. */
  ref: Ref<{ focus: () => void }>;
}

export function SupplierChoice({ ids, onChange, error, ref }: SupplierChoiceProps) {
  const groups = useGroups();
  const [search, setSearch] = useState('');
  const add = (more: string[]) => onChange([...new Set([...ids, ...more])]);

  const box = useRef<HTMLInputElement>(null);
  function focus() {
    box.current?.focus();
    box.current?.select();
  }
  useImperativeHandle(ref, () => ({ focus }));

  function addMatch(id: string) {
    change([...ids, id]);
    // Its button is now disabled, and the next name is typed over this one.
    focus();
  }

  const addGroup = useMutation({
    mutationFn: async (index: number) => (await groups[index]?.ids()) ?? [],
    onSuccess: add,
  });

  /** Also ends what is said of the last group. */
  function change(next: string[]) {
    addGroup.reset();
    onChange(next);
  }

  const preview = useQuery({
    queryKey: ['campaign-preview', ids],
    queryFn: () => api('POST /api/campaigns/preview', { body: { supplierIds: ids } }),
    enabled: ids.length > 0 && ids.length <= maxCampaignRecipients,
    placeholderData: keepPreviousData,
  });
  const wanted = new Set(ids);
  const chosen = (preview.data ?? []).filter(({ id }) => wanted.has(id));
  const unreachable = chosen.filter(({ obstacle }) => obstacle).length;
  // One that a colleague has removed meanwhile could not be seen, and so never taken off the list.
  const gone = preview.isSuccess && !preview.isPlaceholderData ? ids.length - chosen.length : 0;

  return (
    <Stack gap={3} role="group" aria-label="Suppliers to ask">
      <FilterBar>
        <SearchInput
          ref={box}
          label="Find a supplier to add"
          placeholder="Find a supplier"
          value={search}
          onSearch={setSearch}
        />
        <Select
          aria-label="Add a group of suppliers"
          placeholder="Add a group…"
          options={groups.map(({ label }, index) => ({ value: String(index), label }))}
          value=""
          onChange={({ target }) => target.value && addGroup.mutate(Number(target.value))}
        />
      </FilterBar>
      {search && <Matches search={search} ids={ids} onAdd={addMatch} />}
      <Notice tone="danger">{addGroup.error && errorMessage(addGroup.error)}</Notice>
      <Row justify="space-between">
        <Text size="sm" strong role="status">
          {plural(ids.length, 'supplier')} chosen
          {addGroup.data?.length === 0 && '. That group is empty.'}
        </Text>
        <TextButton disabled={ids.length === 0} onClick={() => change([])}>
          Clear
        </TextButton>
      </Row>
      {preview.error && <ErrorState error={preview.error} onRetry={preview.refetch} />}
      {gone > 0 && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" onClick={() => change(chosen.map(({ id }) => id))}>
              Leave Out
            </Button>
          }
        >
          No longer in your portfolio: {plural(gone, 'supplier')}.
        </Notice>
      )}
      {chosen.length > 0 && (
        <Chosen>
          {chosen.slice(0, rowsShown).map(({ id, name, tier, obstacle }) => (
            <li key={id}>
              <span>
                <bdi>{name}</bdi>
                {obstacle && (
                  <Text as="span" size="sm" tone="warning">
                    {obstacle === 'no_contact' ? ' · No contact' : ' · Your own address'}
                  </Text>
                )}
              </span>
              <TierMark tier={tier} />
              <IconButton
                icon={X}
                size="sm"
                label={`Leave out ${name}`}
                onClick={() => change(ids.filter((other) => other !== id))}
              />
            </li>
          ))}
          {chosen.length > rowsShown && (
            <li>
              <Text tone="muted">and {formatNumber(chosen.length - rowsShown)} more</Text>
            </li>
          )}
        </Chosen>
      )}
      {unreachable > 0 && (
        <Notice tone="warning">
          {formatNumber(unreachable)} cannot be mailed. They still go on the board, where you can
          enter what they tell you.
        </Notice>
      )}
      <FieldError>{error}</FieldError>
    </Stack>
  );
}
