import { lifecycleLabels, type PortfolioCompany } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  ChoiceGroup,
  Dialog,
  errorMessage,
  Notice,
  plural,
  QueryView,
  RadioCard,
  SearchInput,
  Skeleton,
  Text,
  useApiQuery,
  useShell,
} from '@attestry/ui';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { suppliersRead } from '../suppliers/cache';
import { useRefreshPortfolio } from '../suppliers/queries';

const pageSize = 6;

const about = ({ service, website, lifecycle, totalAssessments }: PortfolioCompany) =>
  [service, website?.replace(/^https?:\/\//, ''), plural(totalAssessments, 'assessment')]
    .concat(lifecycle === 'active' ? [] : lifecycleLabels[lifecycle])
    .filter(Boolean)
    .join(' · ');

export function MergeDialog(props: { supplier: PortfolioCompany; onClose: () => void }) {
  const { supplier, onClose } = props;
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  // A duplicate most often starts with the same word.
  const [search, setSearch] = useState(supplier.name.split(/[\s,]/)[0] ?? '');
  const [chosenId, setChosenId] = useState<string>();
  const query = useApiQuery(
    suppliersRead,
    { params: { vendorId: useCompany().id }, query: { search, lifecycle: 'all', pageSize } },
    { placeholderData: keepPreviousData },
  );
  const others = query.data?.items.filter(({ id }) => id !== supplier.id) ?? [];
  const duplicate = others.find(({ id }) => id === chosenId);

  const merge = useMutation({
    mutationFn: (duplicateId: string) =>
      api('POST /api/suppliers/:supplierId/merge', {
        params: { supplierId: supplier.id },
        body: { duplicateId },
      }),
    onSuccess() {
      toast({ title: 'Suppliers Merged' });
      onClose();
    },
    onSettled: () => void refresh(),
  });

  return (
    <Dialog
      title="Merge a duplicate into this supplier"
      description="Its assessments, documents, agreements, services and contacts move here. Where both have a value, this one’s stays."
      onClose={onClose}
    >
      <SearchInput
        label="Search your companies"
        placeholder="The duplicate’s name"
        value={search}
        onSearch={setSearch}
      />
      <QueryView
        query={query}
        skeleton={<Skeleton height={120} />}
        isEmpty={() => others.length === 0}
        empty={<Text tone="muted">No other supplier matches. Try another name.</Text>}
      >
        {({ total }) => (
          <ChoiceGroup
            legend="The duplicate"
            hideLegend
            hint={total > pageSize && 'More match. Keep typing to narrow them down.'}
          >
            {others.map((other) => (
              <RadioCard
                key={other.id}
                name="duplicate"
                label={<bdi>{other.name}</bdi>}
                description={about(other)}
                checked={other === duplicate}
                onChange={() => setChosenId(other.id)}
              />
            ))}
          </ChoiceGroup>
        )}
      </QueryView>
      {duplicate && (
        <Notice tone="warning">
          <bdi>{duplicate.name}</bdi> becomes part of <bdi>{supplier.name}</bdi>. This cannot be
          undone.
        </Notice>
      )}
      <Notice tone="danger">{merge.error && errorMessage(merge.error)}</Notice>
      <Actions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="danger"
          disabled={!duplicate}
          busy={merge.isPending}
          onClick={() => duplicate && merge.mutate(duplicate.id)}
        >
          Merge
        </Button>
      </Actions>
    </Dialog>
  );
}
