import type { Session, SiteSettings } from '@attestry/contracts/shell';
import { act, render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { SliceProviders } from '../slice/SliceProviders';
import { fakeShell } from './fakeShell';

export * from './fakeApi';
export * from './fakeShell';

interface Options {
  path?: string;
  session?: Session | null;
  site?: SiteSettings;
}

/** Renders as a slice would, at `path`. The returned `user` also works under fake timers. */
export function renderInSlice(ui: ReactNode, { path = '/', session, site }: Options = {}) {
  history.replaceState(null, '', path);
  const shell = fakeShell(session, site);
  const user = userEvent.setup({
    advanceTimers: async (ms) => {
      if ('clock' in setTimeout) await act(() => jest.advanceTimersByTimeAsync(ms));
    },
  });
  const view = render(ui, {
    wrapper: ({ children }) => <SliceProviders shell={shell}>{children}</SliceProviders>,
  });
  return { ...view, shell, user };
}

export { SliceRouter } from '../slice/SliceRouter';
