import { Button, Divider, Row, Text, useApiQuery, useHost } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { CompanyResult, CompanyResults } from '../vendor-search/CompanyResults';
import { VendorSearch, minSearchLength } from '../vendor-search/VendorSearch';
import { fromProfile, fromSupplier } from './chosenSupplier';
import { useDraft, withSupplier, type ChosenSupplier } from './draft';

/** Most suppliers have no public profile, so the buyer's own register is searched as well. */
function useOwnSuppliers(search: string) {
  const enabled = search.length >= minSearchLength;
  const { data } = useApiQuery(
    'GET /api/suppliers',
    { query: { search, pageSize: 5 } },
    { enabled, placeholderData: keepPreviousData },
  );
  return enabled && data?.total ? data : undefined;
}

export function SearchStep() {
  const { draft, changeDraft } = useDraft();
  const choose = (company: ChosenSupplier) => changeDraft((now) => withSupplier(now, company));
  const where = useHost() ? 'in your portfolio' : 'on Attestry';
  const own = useOwnSuppliers(draft.search.trim());

  const selectButton = (company: ChosenSupplier) => (
    <Button size="sm" aria-label={`Select ${company.companyName}`} onClick={() => choose(company)}>
      Select
    </Button>
  );

  const known = own && {
    vendorIds: own.items.map(({ targetVendorId }) => targetVendorId),
    list: (
      <>
        <Text size="sm" tone="muted">
          In your portfolio
          {own.total > own.items.length && `: the first ${own.items.length} of ${own.total}`}
        </Text>
        <CompanyResults aria-label="In your portfolio">
          {own.items.map((supplier) => (
            <CompanyResult
              key={supplier.id}
              name={supplier.companyName}
              about={[supplier.service, supplier.industry]}
              email={supplier.contactEmail}
            >
              {selectButton(fromSupplier(supplier))}
            </CompanyResult>
          ))}
        </CompanyResults>
      </>
    ),
  };

  return (
    <>
      <VendorSearch
        text={draft.search}
        onSearch={(search) => changeDraft(() => ({ search }))}
        maxResults={8}
        known={known}
        action={(vendor) => selectButton(fromProfile(vendor))}
      />
      <Divider />
      <Row gap={3} justify="space-between">
        <Text tone="secondary">Not {where} yet? Invite them by email.</Text>
        <Button
          icon={Plus}
          onClick={() => choose({ targetVendorId: null, companyName: draft.search.trim() })}
        >
          Create for a New Company
        </Button>
      </Row>
    </>
  );
}
