import type { Visibility } from '@attestry/contracts/catalog';
import { Badge, formatDate, formatFileSize, Row, Stack, Text } from '@attestry/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CurrencyBadge } from './CurrencyBadge';
import { visibilityLooks } from './visibility';

/** What an own, a profile's and a cited document all have. */
export interface ListedDocument {
  id: string;
  title: string;
  categoryLabel: string;
  fileName: string;
  fileSize: number;
  issuer: string | null;
  issueDate: string | null;
  expiryDate: string | null;
  expired: boolean;
  current: boolean;
  visibility: Visibility;
}

/** The list that `DocumentRow`s go in. */
export const DocumentRows = styled.ul`
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
`;

const Item = styled.li`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3) 14px;
  break-inside: avoid;

  & + & {
    border-top: 1px solid var(--border);
  }
`;

const Summary = styled(Row)`
  flex: 1 1 260px;

  > svg {
    margin-top: 2px;
    color: var(--text-muted);
  }
`;

const RowActions = styled(Row)`
  margin-left: 30px;
`;

interface DocumentRowProps {
  document: ListedDocument;
  showVisibility?: boolean;
  /** Under the details, such as the state of a request for it. */
  note?: ReactNode;
  /** One icon button, which stays beside the title at any width. */
  dismiss?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function DocumentRow({
  document,
  showVisibility,
  note,
  dismiss,
  children,
}: DocumentRowProps) {
  const { title, categoryLabel, fileSize, issuer, issueDate, expiryDate, expired } = document;
  const { label, icon } = visibilityLooks[document.visibility];
  const dates = [
    issueDate && `Issued ${formatDate(issueDate)}`,
    expiryDate && `${expired ? 'Expired' : 'Valid until'} ${formatDate(expiryDate)}`,
  ];

  return (
    <Item>
      <Summary gap={3} align="flex-start" wrap={false}>
        <FileText size={18} />
        <Stack gap={0} style={{ flex: 1 }}>
          <Row>
            <Text strong>
              <bdi>{title}</bdi>
            </Text>
            {showVisibility && <Badge icon={icon}>{label}</Badge>}
            <CurrencyBadge document={document} />
          </Row>
          <Text size="sm" tone="muted">
            {categoryLabel !== title && `${categoryLabel} · `}
            {issuer && (
              <>
                <bdi>{issuer}</bdi>
                {' · '}
              </>
            )}
            {[...dates, formatFileSize(fileSize)].filter(Boolean).join(' · ')}
          </Text>
          {note}
        </Stack>
        {dismiss}
      </Summary>
      {children && <RowActions data-print="hide">{children}</RowActions>}
    </Item>
  );
}
