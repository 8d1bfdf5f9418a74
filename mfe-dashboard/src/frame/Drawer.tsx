import { IconButton } from '@attestry/ui';
import { Menu, X } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent } from 'react';
import { keyframes, styled } from 'styled-components';
import { Sidebar } from './Sidebar';

const slideIn = keyframes`
  from {
    translate: -24px 0;
  }
`;

const Panel = styled.dialog`
  width: min(290px, 86vw);
  height: 100dvh;
  max-height: none;
  padding: 0;
  border: 0;
  box-shadow: var(--shadow-lg);
  color: inherit;
  animation: ${slideIn} 160ms ease-out;

  &::backdrop {
    background: var(--scrim);
  }

  > button {
    position: absolute;
    top: 10px;
    right: var(--space-2);
  }
`;

function OpenDrawer({ onClose }: { onClose: () => void }) {
  const panel = useRef<HTMLDialogElement>(null);
  const close = () => panel.current?.close();

  useEffect(() => panel.current?.showModal(), []);

  // A click on the backdrop is reported as one on the dialog itself.
  function closeOnLeaving({ target }: MouseEvent) {
    if (target === panel.current || (target instanceof Element && target.closest('a'))) close();
  }

  return (
    <Panel ref={panel} aria-label="Menu" onClose={onClose} onClick={closeOnLeaving}>
      <IconButton icon={X} size="md" label="Close menu" onClick={close} />
      <Sidebar />
    </Panel>
  );
}

/** The sidebar on a narrow screen, and the button that opens it. */
export function Drawer() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Menu} size="md" label="Open menu" onClick={() => setOpen(true)} />
      {open && <OpenDrawer onClose={() => setOpen(false)} />}
    </>
  );
}
