import { Button, IconButton, Stack } from '@attestry/ui';
import * as Radix from '@radix-ui/react-toast';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { useState } from 'react';
import { keyframes, styled } from 'styled-components';
import { useStore } from 'zustand';
import { dismissToast, toastStore, type ShownToast } from './store';

const confirmationMs = 3000;
/** For a toast that has to be read or acted on. */
const defaultMs = 5000;
const swipePixels = 50;

const enter = keyframes`
  from {
    translate: 0 16px;
  }
`;

const drain = keyframes`
  to {
    scale: 0 1;
  }
`;

// Away from the corner where forms keep Next and Continue, which a toast would cover. On a phone,
// pages and dialogs end with `--toast-room` instead.
const Viewport = styled(Radix.Viewport)`
  position: fixed;
  bottom: var(--space-4);
  left: var(--space-4);
  z-index: var(--layer-toast);
  width: min(380px, 100vw - var(--space-8));
  border-radius: var(--radius-lg);
`;

const Panel = styled(Radix.Root)<{ $accent: string }>`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 10px;
  padding: 14px var(--space-2) 14px var(--space-4);
  overflow: hidden;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
  color: ${({ $accent }) => $accent};
  overflow-wrap: anywhere;
  pointer-events: auto;
  animation: ${enter} 180ms ease-out;

  &[data-swipe='move'] {
    translate: var(--radix-toast-swipe-move-x);
  }

  > svg {
    margin-top: 1.5px;
  }

  > button {
    margin-block: -5px;
  }
`;

const Title = styled(Radix.Title)`
  color: var(--text);
  font-weight: 560;
`;

const Description = styled(Radix.Description)`
  color: var(--text-secondary);
  font-size: var(--text-sm);
`;

const TimeLeft = styled.span`
  position: absolute;
  inset: auto 0 0;
  height: 2px;
  background: currentColor;
  transform-origin: left;
  animation: ${drain} linear forwards;
`;

function Notification({ toast }: { toast: ShownToast }) {
  const { id, open, title, description, action } = toast;
  const [paused, setPaused] = useState(false);
  const failed = toast.variant === 'destructive';
  const duration = failed || action ? defaultMs : confirmationMs;

  return (
    <Panel
      $accent={failed ? 'var(--danger)' : 'var(--success)'}
      type={failed ? 'foreground' : 'background'}
      open={open}
      duration={duration}
      onOpenChange={() => dismissToast(id)}
      onPause={() => setPaused(true)}
      onResume={() => setPaused(false)}
    >
      {failed ? <CircleAlert size={18} /> : <CircleCheck size={18} />}
      <Stack gap={1} align="flex-start">
        <Title>{title}</Title>
        {description && <Description>{description}</Description>}
        {action && (
          <Radix.Action altText={action.label} asChild>
            <Button size="sm" onClick={action.onClick}>
              {action.label}
            </Button>
          </Radix.Action>
        )}
      </Stack>
      <Radix.Close asChild>
        <IconButton icon={X} label="Dismiss" />
      </Radix.Close>
      <TimeLeft
        style={{
          animationDuration: `${duration}ms`,
          animationPlayState: paused ? 'paused' : 'running',
        }}
      />
    </Panel>
  );
}

export function Toaster() {
  const { toast } = useStore(toastStore);
  return (
    <Radix.Provider swipeDirection="left" swipeThreshold={swipePixels}>
      {toast && <Notification key={toast.id} toast={toast} />}
      <Viewport hotkey={['F8']} />
    </Radix.Provider>
  );
}
