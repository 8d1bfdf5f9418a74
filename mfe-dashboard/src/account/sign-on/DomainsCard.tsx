import { mailDomain, type SignOnDomain, type SignOnSetup } from '@attestry/contracts/vendors';
import {
  api,
  Badge,
  Button,
  Card,
  ConfirmDialog,
  errorMessage,
  Field,
  formatDate,
  FormDialog,
  Input,
  Notice,
  Row,
  SectionHeader,
  Stack,
  Text,
  useInvalidate,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { styled } from 'styled-components';
import { z } from 'zod';
import { ItemList, ItemText } from '../../lists/ItemList';
import { signOnTag } from './cache';
import { ToCopy } from './ToCopy';

const Proof = styled(Stack)`
  flex-basis: 100%;
  min-width: 0;
`;

const prover = { dns: 'by its DNS record', admin: 'by an admin' };

function AddDomainDialog({ onClose }: { onClose: () => void }) {
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(z.object({ domain: mailDomain })),
    defaultValues: { domain: '' },
  });

  return (
    <FormDialog
      size="sm"
      title="Add a mail domain"
      submitLabel="Add"
      onSubmit={(body) =>
        api('POST /api/sign-on/domains', { body }).then(() => invalidate(signOnTag))
      }
      {...{ form, onClose }}
    >
      <Field
        label="Domain"
        hint="What follows the @ in your addresses. Add each subdomain by itself."
        error={form.formState.errors.domain?.message}
      >
        <Input
          autoComplete="off"
          spellCheck={false}
          placeholder="example.com"
          {...form.register('domain')}
        />
      </Field>
    </FormDialog>
  );
}

function DomainRow({ id, domain, record, provedBy, provedAt, askedAt }: SignOnDomain) {
  const invalidate = useInvalidate();
  const [isRemoving, setRemoving] = useState(false);
  const params = { signOnDomainId: id };
  const refresh = () => invalidate(signOnTag);
  const prove = useMutation({
    mutationFn: (way: 'check' | 'ask') =>
      api(`POST /api/sign-on/domains/:signOnDomainId/${way}`, { params }),
    onSettled: refresh,
  });
  const isBusy = (way: string) => prove.isPending && prove.variables === way;

  return (
    <li>
      <ItemText>
        <Text strong>
          {domain}{' '}
          <Badge tone={provedBy ? 'success' : 'warning'}>
            {provedBy ? 'Proved' : 'Not proved'}
          </Badge>
        </Text>
        <Text size="sm" tone="muted">
          {provedBy && provedAt
            ? `On ${formatDate(provedAt)}, ${prover[provedBy]}`
            : 'Add this TXT record to its DNS, or ask an admin of this site to confirm it.'}
        </Text>
      </ItemText>
      <Button
        size="sm"
        variant="ghost"
        aria-label={`Remove ${domain}`}
        onClick={() => setRemoving(true)}
      >
        Remove
      </Button>
      {!provedBy && (
        <Proof gap={3}>
          <ToCopy label="Record name" value={record.name} />
          <ToCopy label="Record value" value={record.value} />
          <Notice tone="danger">{prove.error && errorMessage(prove.error)}</Notice>
          <Row gap={2}>
            <Button
              size="sm"
              variant="primary"
              busy={isBusy('check')}
              onClick={() => prove.mutate('check')}
            >
              Check Record
            </Button>
            {askedAt ? (
              <Text size="sm" tone="muted" role="status">
                The admins were asked on {formatDate(askedAt)}.
              </Text>
            ) : (
              <Button size="sm" busy={isBusy('ask')} onClick={() => prove.mutate('ask')}>
                Ask an Admin
              </Button>
            )}
          </Row>
        </Proof>
      )}
      <ConfirmDialog
        destructive
        open={isRemoving}
        title={`Remove ${domain}?`}
        description="Nobody with an address there will be able to sign in through your provider."
        confirmLabel="Remove Domain"
        onConfirm={() =>
          api('DELETE /api/sign-on/domains/:signOnDomainId', { params }).finally(refresh)
        }
        onClose={() => setRemoving(false)}
      />
    </li>
  );
}

export function DomainsCard({ domains }: SignOnSetup) {
  const [isAdding, setAdding] = useState(false);

  return (
    <Card as="section">
      <SectionHeader
        title="1. Prove your mail domains"
        description="Your provider can sign in only addresses at these."
        actions={
          <Button
            size="sm"
            icon={Plus}
            variant={domains.length > 0 ? undefined : 'primary'}
            onClick={() => setAdding(true)}
          >
            Add Domain
          </Button>
        }
      />
      {domains.length > 0 && (
        <ItemList>
          {domains.map((domain) => (
            <DomainRow key={domain.id} {...domain} />
          ))}
        </ItemList>
      )}
      {isAdding && <AddDomainDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}
