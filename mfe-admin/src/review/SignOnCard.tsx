import type { SignOnDomain } from '@attestry/contracts/vendors';
import { api, Badge, formatDate, Row, Stack, taggedRead, Text, useApiQuery } from '@attestry/ui';
import { decisionsTag } from '../decisions/cache';
import { DecisionButton } from '../decisions/DecisionButton';
import { Section, type ReviewProps } from './Section';

const signOnRead = taggedRead('GET /api/admin/vendors/:vendorId/sign-on', decisionsTag);

function DomainRow({ id, domain, provedBy, askedAt }: SignOnDomain) {
  const params = { signOnDomainId: id };
  const unproved = askedAt ? `Asked ${formatDate(askedAt)}` : 'Not proved';

  return (
    <Stack gap={2}>
      <Text strong>
        {domain}{' '}
        <Badge tone={provedBy ? 'success' : 'warning'}>
          {provedBy ? { dns: 'Proved by DNS', admin: 'Confirmed' }[provedBy] : unproved}
        </Badge>
      </Text>
      <Row>
        {!provedBy && (
          <DecisionButton
            aria-label={`Confirm ${domain}`}
            confirm={{
              title: `Confirm ${domain}?`,
              description:
                "This company's provider can then make an account for any address there, and read what is sent to that account. Confirm it only if you know that the domain is theirs.",
              confirmLabel: 'Confirm Domain',
            }}
            decision={{
              call: () =>
                api('POST /api/admin/sign-on-domains/:signOnDomainId/confirm', { params }),
              done: { title: 'Domain Confirmed' },
              failed: 'Failed to confirm the domain',
            }}
          >
            Confirm
          </DecisionButton>
        )}
        <DecisionButton
          aria-label={`Remove ${domain}`}
          confirm={{
            title: `Remove ${domain}?`,
            description:
              'Its owners are emailed. If no proved domain is left, single sign-on is turned off, and passwords and mailed codes open the company again.',
            confirmLabel: 'Remove Domain',
          }}
          decision={{
            call: () => api('DELETE /api/admin/sign-on-domains/:signOnDomainId', { params }),
            done: { title: 'Domain Removed' },
            failed: 'Failed to remove the domain',
          }}
        >
          Remove
        </DecisionButton>
      </Row>
    </Stack>
  );
}

/** Most companies have no domain, and then no card. */
export function SignOnCard({ vendor }: ReviewProps) {
  const signOn = useApiQuery(signOnRead, { params: { vendorId: vendor.id } }, { gcTime: 0 });
  if (!signOn.data?.domains.length) return null;

  return (
    <Section title="Sign-on domains" description={`Single sign-on is ${signOn.data.mode}.`}>
      {signOn.data.domains.map((domain) => (
        <DomainRow key={domain.id} {...domain} />
      ))}
    </Section>
  );
}
