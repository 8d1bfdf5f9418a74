// What a company adds to its profile so that customers can help themselves: answers, updates and
// its own look.
import { profilePath } from '@attestry/contracts/catalog';
import {
  ButtonLink,
  CopyButton,
  Notice,
  Page,
  PageHeader,
  Tabs,
  usePage,
  useUrlFilters,
} from '@attestry/ui';
import { ExternalLink } from 'lucide-react';
import { useOwnVendor } from '../../company/profile';
import { PublishedAnswers } from './answers/PublishedAnswers';
import { Branding } from './Branding';
import { Subscribers } from './Subscribers';
import { Updates } from './Updates';

const tabs = [
  { value: 'answers', label: 'Answers', content: <PublishedAnswers /> },
  { value: 'updates', label: 'Updates', content: <Updates /> },
  { value: 'subscribers', label: 'Subscribers', content: <Subscribers /> },
  { value: 'branding', label: 'Logo and Address', content: <Branding /> },
];

export default function TrustPage() {
  usePage('Trust Page');
  const vendor = useOwnVendor().data;
  const { filters, setFilters } = useUrlFilters({ tab: 'answers', search: '' });
  const tab = tabs.find(({ value }) => value === filters.tab) ?? tabs[0];

  return (
    <Page>
      <PageHeader
        title="Trust Page"
        description="What you add to your public profile, so that a customer need not send a questionnaire."
        actions={
          vendor && (
            <>
              {vendor.approved && (
                <CopyButton text={location.origin + profilePath(vendor)}>Copy Link</CopyButton>
              )}
              <ButtonLink href={profilePath(vendor)} target="_blank" iconAfter={ExternalLink}>
                View Page
              </ButtonLink>
            </>
          )
        }
      />
      <Notice>
        {vendor &&
          !vendor.approved &&
          'Only your company sees all this until your profile is listed.'}
      </Notice>
      <Tabs
        label="Trust page"
        tabs={tabs}
        value={tab?.value ?? ''}
        onChange={(chosen) => setFilters({ tab: chosen, search: '' })}
      >
        {tab?.content}
      </Tabs>
    </Page>
  );
}
