import { approvedDomainForm, type ApprovedDomain } from '@attestry/contracts/documents';
import {
  api,
  Button,
  EmptyState,
  Field,
  FormDialog,
  Input,
  plural,
  Row,
  Stack,
  Text,
  useApiQuery,
  useInvalidate,
  useShell,
  type Column,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { AtSign, Plus } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useCompany } from '../../company/useCompany';
import { PagedTable } from '../../lists/PagedTable';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';
import { useRemoval } from '../../lists/useRemoval';
import { approvedDomainsRead, approvedDomainsTag } from './cache';
import { PeriodField } from './PeriodField';

const columns: Column<ApprovedDomain>[] = [
  { key: 'domain', header: 'Mail domain', cell: ({ domain }) => <Text strong>{domain}</Text> },
  { key: 'days', header: 'Granted for', width: 160, cell: ({ days }) => plural(days, 'day') },
];

function DomainDialog({ onClose }: { onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(approvedDomainForm),
    defaultValues: { domain: '', days: 30 },
  });

  async function approve(body: z.output<typeof approvedDomainForm>) {
    await api('POST /api/document-requests/domains', { body });
    await invalidate(approvedDomainsTag);
    toast({ title: 'Domain Approved' });
  }

  return (
    <FormDialog
      title="Approve a mail domain"
      description="Anyone with a confirmed address there gets any document that you share on request, once they accept your NDA, and your answers for approved readers."
      submitLabel="Approve Domain"
      onSubmit={approve}
      {...{ form, onClose }}
    >
      <Field
        label="Mail domain"
        hint="Such as example.com. Its subdomains are not included."
        error={form.formState.errors.domain?.message}
      >
        <Input
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.register('domain')}
        />
      </Field>
      <PeriodField {...form.register('days', { valueAsNumber: true })} />
    </FormDialog>
  );
}

export function ApprovedDomains() {
  const { canEdit } = useCompany();
  const [page, setPage] = usePageNumber();
  const [isAdding, setAdding] = useState(false);

  const removal = useRemoval<ApprovedDomain>({
    title: 'Remove this domain?',
    describe: ({ domain }) =>
      `Later requests from ${domain} will wait for you. What was granted stays until you revoke it.`,
    confirmLabel: 'Remove',
    call: ({ id }) =>
      api('DELETE /api/document-requests/domains/:approvedDomainId', {
        params: { approvedDomainId: id },
      }),
    tags: [approvedDomainsTag],
    done: 'Domain Removed',
  });

  const actions = (approved: ApprovedDomain) => (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Remove ${approved.domain}`}
      onClick={() => removal.ask(approved)}
    >
      Remove
    </Button>
  );

  return (
    <Stack>
      <Row justify="space-between">
        <Text tone="secondary">
          Requests from these domains are granted without waiting for you.
        </Text>
        {canEdit && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Add Domain
          </Button>
        )}
      </Row>
      <PagedTable
        label="Approved domains"
        columns={columns}
        actions={canEdit && actions}
        page={page}
        onPage={setPage}
        query={useApiQuery(approvedDomainsRead, { query: { page, pageSize } })}
        empty={
          <EmptyState
            icon={AtSign}
            title="No approved domains"
            description="Add your customers’ domains, and their people get your reports the moment that they ask."
          />
        }
      />
      {isAdding && <DomainDialog onClose={() => setAdding(false)} />}
      {removal.dialog}
    </Stack>
  );
}
