import type { VendorCard } from '@attestry/contracts/vendors';
import { Button, Divider, Row, Text } from '@attestry/ui';
import { Plus } from 'lucide-react';
import { CompanySearch } from '../CompanySearch';
import { useDraft, withCompany, type ChosenCompany } from './draft';

export const asChosen = (vendor: VendorCard): ChosenCompany => ({
  targetVendorId: vendor.id,
  companyName: vendor.companyName,
  contactName: vendor.contactName,
  contactEmail: vendor.contactEmail,
});

export function SearchStep() {
  const { draft, changeDraft } = useDraft();
  const choose = (company: ChosenCompany) => changeDraft((now) => withCompany(now, company));

  return (
    <>
      <CompanySearch
        text={draft.search}
        onSearch={(search) => changeDraft(() => ({ search }))}
        maxResults={8}
        action={(vendor) => (
          <Button
            size="sm"
            aria-label={`Select ${vendor.companyName}`}
            onClick={() => choose(asChosen(vendor))}
          >
            Select
          </Button>
        )}
      />
      <Divider />
      <Row gap={3} justify="space-between">
        <Text tone="secondary">Not on Attestry yet? Invite them by email.</Text>
        <Button
          icon={Plus}
          onClick={() => choose({ targetVendorId: null, companyName: draft.search.trim() })}
        >
          Create for a new company
        </Button>
      </Row>
    </>
  );
}
