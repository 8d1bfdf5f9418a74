// Leads an owner through single sign-on, which can be turned on only with a proved domain and a
// passed test.
import { Page, PageHeader, QueryView, Skeleton, Stack, useApiQuery, usePage } from '@attestry/ui';
import { OwnersOnly } from '../../company/OwnersOnly';
import { signOnRead } from './cache';
import { DomainsCard } from './DomainsCard';
import { PolicyCard } from './PolicyCard';
import { ProviderCard } from './ProviderCard';
import { TestCard } from './TestCard';

function Setup() {
  usePage('Single Sign-On');
  const setup = useApiQuery(signOnRead);

  return (
    <Page>
      <PageHeader
        title="Single Sign-On"
        description="Let your team in through Microsoft Entra ID, Google, Okta or any other OpenID Connect provider."
      />
      <QueryView query={setup} skeleton={<Skeleton height={480} />}>
        {(data) => (
          <Stack>
            <DomainsCard {...data} />
            <ProviderCard {...data} />
            <TestCard {...data} />
            <PolicyCard {...data} />
          </Stack>
        )}
      </QueryView>
    </Page>
  );
}

export default function SignOnPage() {
  return (
    <OwnersOnly title="Single sign-on is set up by owners" description="Ask one of them.">
      <Setup />
    </OwnersOnly>
  );
}
