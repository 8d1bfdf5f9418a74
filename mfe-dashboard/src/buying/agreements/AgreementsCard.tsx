import type { Agreement } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  Card,
  ConfirmDialog,
  Facts,
  Heading,
  plural,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  UserText,
} from '@attestry/ui';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { useSearchParams } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { RowButtons } from '../../lists/RowButtons';
import { inWords } from '../custom-fields/values';
import { useRefreshPortfolio } from '../suppliers/queries';
import { AgreementDialog } from './AgreementDialog';
import { AgreementFiles } from './AgreementFiles';
import { agreementsRead } from './cache';
import { Renewal } from './Renewal';

const Entry = styled(Stack)`
  padding-top: var(--space-4);
  border-top: 1px solid var(--border);
`;

const Terms = styled(Facts)`
  grid-template-columns: repeat(auto-fill, minmax(max(120px, 17%), 1fr));
`;

function termsOf(agreement: Agreement) {
  const { endDate, termEnd, renewalMonths, noticePeriod, noticeUnit, notes } = agreement;
  return [
    { label: 'Starts', value: inWords('date', agreement.startDate) },
    {
      label: termEnd === endDate ? 'Ends' : 'Renewed until',
      value: inWords('date', termEnd) || 'No end date',
    },
    {
      label: 'Renews by itself',
      value: renewalMonths ? `For ${plural(renewalMonths, 'month')}` : 'No',
    },
    {
      label: 'Notice period',
      value: noticePeriod !== null && plural(noticePeriod, noticeUnit === 'days' ? 'day' : 'month'),
    },
    { label: 'DPA signed', value: inWords('yes_no', agreement.dpaSigned) || 'Not known' },
    { label: 'Notes', value: notes && <UserText>{notes}</UserText>, wide: true },
  ];
}

export function AgreementsCard({ supplierId }: { supplierId: string }) {
  const { canEdit } = useCompany();
  const query = useApiQuery(agreementsRead, { params: { supplierId } });
  const refresh = useRefreshPortfolio();
  const [editing, setEditing] = useState<{ agreement?: Agreement }>();
  const [deleting, setDeleting] = useState<Agreement>();

  const card = useRef<HTMLDivElement>(null);
  const isSought = useSearchParams()[0].get('show') === 'agreements' && query.isFetched;
  useEffect(() => {
    if (isSought) card.current?.scrollIntoView();
  }, [isSought]);

  const remove = ({ id: agreementId }: Agreement) =>
    api('DELETE /api/suppliers/agreements/:agreementId', { params: { agreementId } }).finally(
      refresh,
    );

  return (
    <Card ref={card} as="section" aria-label="Agreements">
      <SectionHeader
        title="Agreements"
        description="Your contracts with this supplier. Only your company sees them."
        actions={
          canEdit && (
            <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
              Add an Agreement
            </Button>
          )
        }
      />
      <QueryView
        query={query}
        skeleton={<Skeleton height={40} />}
        empty={<Text tone="muted">No agreement is recorded yet.</Text>}
      >
        {(agreements) =>
          agreements.map((agreement) => (
            <Entry key={agreement.id} gap={3} role="group" aria-label={agreement.title}>
              <Row justify="space-between" wrap={false}>
                <Heading as="h3" size="md">
                  <bdi>{agreement.title}</bdi>
                </Heading>
                {canEdit && (
                  <RowButtons
                    name={agreement.title}
                    onEdit={() => setEditing({ agreement })}
                    onDelete={() => setDeleting(agreement)}
                  />
                )}
              </Row>
              <Terms facts={termsOf(agreement)} />
              <Renewal agreement={agreement} />
              <AgreementFiles agreement={agreement} />
            </Entry>
          ))
        }
      </QueryView>
      {editing && (
        <AgreementDialog
          {...editing}
          supplierId={supplierId}
          onClose={() => setEditing(undefined)}
        />
      )}
      {deleting && (
        <ConfirmDialog
          destructive
          title="Delete this agreement?"
          description={
            <>
              <bdi>{deleting.title}</bdi> is deleted for good, with its files.
            </>
          }
          confirmLabel="Delete"
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Card>
  );
}
