import { sliceForPath, type ShellApi } from '@attestry/contracts/shell';
import { NotFoundPage, ShellContext } from '@attestry/ui';
import { LucideProvider } from 'lucide-react';
import { useCallback } from 'react';
import { useStore } from 'zustand';
import type { Screen, SliceHost } from '../slices/host';
import { SliceFailure } from '../slices/SliceFailure';
import { Toasts } from '../toasts/Toasts';
import { LoadingBar } from './LoadingBar';
import { NavigationBar } from './NavigationBar';
import { SkipLink } from './SkipLink';

function drawsOwnChrome(screen: Screen) {
  if (screen.kind === 'nothing') return sliceForPath(location.pathname) === 'dashboard';
  return screen.kind === 'slice' && screen.name === 'dashboard';
}

export function Shell({ shell, host }: { shell: ShellApi; host: SliceHost }) {
  const { screen, isWaiting } = useStore(host.store);
  const holdOutlet = useCallback((slot: HTMLElement | null) => slot?.append(host.outlet), [host]);

  return (
    <ShellContext value={shell}>
      <LucideProvider size={16} strokeWidth={1.75}>
        <SkipLink />
        {isWaiting && <LoadingBar />}
        {!drawsOwnChrome(screen) && <NavigationBar shell={shell} />}
        <div id="content" ref={holdOutlet} />
        {screen.kind === 'not-found' && <NotFoundPage />}
        {screen.kind === 'failure' && <SliceFailure name={screen.name} reason={screen.reason} />}
        <Toasts />
      </LucideProvider>
    </ShellContext>
  );
}
