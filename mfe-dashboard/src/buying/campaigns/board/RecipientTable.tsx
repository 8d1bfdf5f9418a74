import {
  mailingLabels,
  type Campaign,
  type CampaignRecipient,
} from '@attestry/contracts/assessments';
import {
  copyText,
  DataTable,
  formatDateTime,
  Menu,
  MenuItem,
  plural,
  Text,
  TextButton,
  useShell,
  type Column,
} from '@attestry/ui';
import { Flag, Link2, Phone } from 'lucide-react';
import { Link } from 'wouter';
import { shortened } from '../../../answers/labelledQuestions';
import { useCompany } from '../../../company/useCompany';
import { Address } from '../../../lists/tableParts';
import { assessmentPath } from '../../../navigation/assessmentPaths';
import { supplierColumn } from '../../across-suppliers/supplierColumn';
import { StatusBadge } from '../status';

export type RecipientTask = 'history' | 'enter' | 'finding';

interface RecipientTableProps {
  campaign: Campaign;
  rows: CampaignRecipient[];
  onOpen: (task: RecipientTask, recipient: CampaignRecipient) => void;
}

function Mailing({ mailing, mailedAt, contactEmail }: CampaignRecipient) {
  const isFine = mailing === 'queued' || mailing === 'sent';
  return (
    <>
      <Text size="sm" tone={isFine ? 'muted' : 'warning'}>
        {mailingLabels[mailing]}
        {mailedAt && `, ${formatDateTime(mailedAt)}`}
      </Text>
      {contactEmail && <Address>{contactEmail}</Address>}
    </>
  );
}

export function RecipientTable({ campaign, rows, onOpen }: RecipientTableProps) {
  const { canEdit } = useCompany();
  const { toast } = useShell();

  const copyLink = (path: string) =>
    copyText(location.origin + path).then((isCopied) =>
      toast(isCopied ? { title: 'Link Copied' } : { title: 'Copy Failed', variant: 'destructive' }),
    );

  const columns: Column<CampaignRecipient>[] = [
    { ...supplierColumn, width: '26%' },
    { key: 'status', header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
    {
      key: 'latest',
      header: 'Latest',
      width: '46%',
      cell: (it) =>
        it.latest ? (
          <>
            {it.latest.note && (
              <Text size="sm">
                <bdi>{shortened(it.latest.note, 160)}</bdi>
              </Text>
            )}
            <Text size="xs" tone="muted">
              {formatDateTime(it.latest.createdAt)}
              {it.latest.enteredByBuyer && ', entered on its behalf'}
              {' · '}
              <TextButton
                aria-label={`All answers of ${it.supplierName}`}
                onClick={() => onOpen('history', it)}
              >
                All answers
              </TextButton>
            </Text>
          </>
        ) : (
          <Mailing {...it} />
        ),
    },
    {
      key: 'findings',
      header: 'Findings',
      cell: ({ findingsAssessmentId: id, findings }) =>
        id && <Link href={assessmentPath({ id })}>{plural(findings, 'finding')}</Link>,
    },
  ];
  const actions: Column<CampaignRecipient> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (it) => (
      <Menu label={`Actions for ${it.supplierName}`}>
        {!campaign.closedAt && (
          <MenuItem icon={Phone} onSelect={() => onOpen('enter', it)}>
            Enter an answer
          </MenuItem>
        )}
        <MenuItem icon={Flag} onSelect={() => onOpen('finding', it)}>
          Raise a finding
        </MenuItem>
        {it.path && (
          <MenuItem icon={Link2} onSelect={() => void copyLink(it.path ?? '')}>
            Copy its link
          </MenuItem>
        )}
      </Menu>
    ),
  };

  return (
    <DataTable
      label="Suppliers"
      columns={canEdit ? [...columns, actions] : columns}
      rows={rows}
      rowKey={({ supplierId }) => supplierId}
      cardsBelow={720}
    />
  );
}
