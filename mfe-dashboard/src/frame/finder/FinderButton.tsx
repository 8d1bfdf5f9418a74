import { media } from '@attestry/ui';
import { Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { withoutSidebar } from '../../window/edges';
import { Finder } from './Finder';

const Opener = styled.button`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 17.5rem;
  min-height: 34px;
  margin-right: auto;
  padding-inline: 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: none;
  color: var(--text-muted);

  &:hover {
    color: var(--text);
  }

  kbd {
    margin-left: auto;
    font: inherit;
    font-size: var(--text-xs);
  }

  ${withoutSidebar} {
    width: 36px;
    margin-right: 0;
    border: 0;
    color: var(--text-secondary);

    > :not(svg) {
      display: none;
    }

    ${media.phone} {
      flex: none;
    }
  }
`;

/** The finder is not loaded apart, as what is typed straight after the shortcut would be lost. */
export function FinderButton() {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key !== 'k') return;
      event.preventDefault();
      // Another dialog has work in it.
      if (!document.querySelector('[role=dialog], [role=alertdialog], dialog[open]')) setOpen(true);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <Opener
        type="button"
        aria-label="Find anything"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search />
        <span>Find anything</span>
        <kbd aria-hidden>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
      </Opener>
      {isOpen && <Finder onClose={() => setOpen(false)} />}
    </>
  );
}
