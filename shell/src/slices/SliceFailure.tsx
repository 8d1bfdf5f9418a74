import type { Boot, SliceName } from '@attestry/contracts/shell';
import { Button, MessagePage } from '@attestry/ui';
import { CloudOff, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { showToast } from '../toasts/store';
import type { FailureReason } from './host';

const explanations: Record<FailureReason, string> = {
  down: 'It could not be loaded. Check your connection, or try again in a moment.',
  stuck: 'It is taking too long to load. Check your connection, or try again in a moment.',
  incompatible: 'It is being updated. Try again in a moment.',
};

async function isServed(name: SliceName): Promise<boolean> {
  try {
    const response = await fetch('/boot.json', { signal: AbortSignal.timeout(10_000) });
    return ((await response.json()) as Boot).slices[name] !== undefined;
  } catch {
    return false;
  }
}

export function SliceFailure({ name, reason }: { name: SliceName; reason: FailureReason }) {
  const [busy, setBusy] = useState(false);

  async function tryAgain() {
    setBusy(true);
    // The browser holds on to failed and hung requests for as long as the page lives, and a new
    // release may need a new shell. Asking first avoids trading this panel for an offline page.
    if (await isServed(name)) return location.reload();
    setBusy(false);
    showToast({
      title: 'Still unavailable',
      description: 'Please try again in a moment.',
      variant: 'destructive',
    });
  }

  return (
    <MessagePage
      icon={CloudOff}
      title="This part of Attestry is unavailable"
      description={explanations[reason]}
    >
      <Button variant="primary" icon={RotateCw} busy={busy} onClick={tryAgain}>
        Retry
      </Button>
    </MessagePage>
  );
}
