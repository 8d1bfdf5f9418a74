import * as Radix from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { createContext, useId, useRef, useState, type ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { IconButton } from '../actions/Button';
import { Stack } from '../layout/flow';
import { closeOrAsk } from '../page/leaving';
import { focusPage } from '../page/usePage';
import { Heading, Text } from '../text/Text';
import { media } from '../theme/media';

const widths = { sm: 440, md: 560, lg: 800 };

const rise = keyframes`
  from {
    translate: 0 8px;
  }
`;

const Overlay = styled(Radix.Overlay)`
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: start center;
  padding: min(12vh, 96px) var(--space-4) var(--space-8);
  overflow-y: auto;
  background: var(--scrim);

  ${media.phone} {
    padding: var(--space-4) var(--space-2) var(--toast-room);
  }
`;

const Panel = styled(Radix.Content)<{ $width: number }>`
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  width: 100%;
  max-width: ${({ $width }) => $width}px;
  padding: var(--space-6);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
  animation: ${rise} 160ms ease-out;

  ${media.phone} {
    padding: var(--space-5) var(--space-4);
  }
`;

const Titles = styled(Stack)`
  padding-right: var(--space-8);
`;

const CloseButton = styled(IconButton)`
  position: absolute;
  top: var(--space-4);
  right: var(--space-4);
`;

/** Tells a `LeaveGuard` which dialog it is in. */
export const DialogId = createContext<string | undefined>(undefined);

export interface DialogProps {
  /** Leave it out to show the dialog for as long as it is rendered. */
  open?: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof widths;
  role?: 'dialog' | 'alertdialog';
  /** Stacked under the title. End with `Actions`. */
  children?: ReactNode;
}

export function Dialog({ open = true, ...rest }: DialogProps) {
  return open ? <OpenDialog {...rest} /> : null;
}

function OpenDialog(props: Omit<DialogProps, 'open'>) {
  const { onClose, title, description, size = 'md', role = 'dialog', children } = props;
  const panel = useRef<HTMLDivElement>(null);
  const id = useId();
  const dismiss = () => closeOrAsk(id, onClose);
  // Radix returns focus only to a Trigger of its own, and these dialogs have none.
  const [opener] = useState(() => document.activeElement);

  function returnFocus(event: Event) {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    if (opener instanceof HTMLElement && opener.isConnected && !opener.matches(':disabled'))
      opener.focus();
    else focusPage({ preventScroll: true });
  }

  // A stray click must not throw away what was typed, and a toast is not "outside".
  function keepOpen(event: Event) {
    const onToast = event.target instanceof Element && event.target.closest('[data-toasts]');
    if (onToast || panel.current?.querySelector('form')) event.preventDefault();
  }

  return (
    <Radix.Root open onOpenChange={dismiss}>
      <Radix.Portal>
        <Overlay>
          <Panel
            ref={panel}
            role={role}
            $width={widths[size]}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={keepOpen}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <Titles gap={1}>
              <Radix.Title asChild>
                <Heading size="xl">{title}</Heading>
              </Radix.Title>
              {description && (
                <Radix.Description asChild>
                  <Text tone="secondary">{description}</Text>
                </Radix.Description>
              )}
            </Titles>
            <DialogId value={id}>{children}</DialogId>
            <CloseButton icon={X} label="Close" onClick={dismiss} />
          </Panel>
        </Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
