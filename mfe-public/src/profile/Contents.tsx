import type { VendorProfile } from '@attestry/contracts/vendors';
import { formatDate, media, plural, Text } from '@attestry/ui';
import { FileText, Megaphone, MessageSquareText, Network } from 'lucide-react';
import type { MouseEvent } from 'react';
import { styled } from 'styled-components';

const Tiles = styled.nav`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-4);

  ${media.tablet} {
    grid-auto-flow: row;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  a {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--text);
    text-decoration: none;

    &:hover {
      border-color: var(--brand-border);
      background: var(--brand-soft);
    }
  }

  svg {
    margin-top: 2px;
    color: var(--brand-text);

    ${media.phone} {
      display: none;
    }
  }
`;

// Without a history entry, which the router would take for another page.
function goTo(event: MouseEvent, anchor: string) {
  event.preventDefault();
  const section = document.getElementById(anchor);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** What a long profile holds, with the way to each part. */
export function Contents({ vendor }: { vendor: VendorProfile }) {
  const { answers, documents, partners, updates } = vendor;
  const subprocessors = partners.filter(({ isSubprocessor }) => isSubprocessor);
  const open = documents.filter(({ visibility }) => visibility === 'public');
  const [latest] = updates.items;

  const tiles = [
    {
      anchor: 'answers',
      Icon: MessageSquareText,
      count: answers.total,
      noun: 'answer',
      note: `${answers.total - answers.withheld} to read now`,
    },
    {
      anchor: 'documents',
      Icon: FileText,
      count: documents.length,
      noun: 'document',
      note: `${open.length} public`,
    },
    {
      anchor: 'subprocessors',
      Icon: Network,
      count: subprocessors.length,
      noun: 'subprocessor',
      note: 'Purpose and location',
    },
    {
      anchor: 'updates',
      Icon: Megaphone,
      count: updates.total,
      noun: 'update',
      note: latest && `Latest ${formatDate(latest.postedAt)}`,
    },
  ].filter(({ count }) => count > 0);
  if (tiles.length < 2) return null;

  return (
    <Tiles aria-label="On this page" data-print="hide">
      {tiles.map(({ anchor, Icon, count, noun, note }) => (
        <a key={anchor} href={`#${anchor}`} onClick={(event) => goTo(event, anchor)}>
          <Icon size={18} />
          <div>
            <Text strong>{plural(count, noun)}</Text>
            <Text size="sm" tone="muted">
              {note}
            </Text>
          </div>
        </a>
      ))}
    </Tiles>
  );
}
