import { shellApiVersion, type Session, type SiteSettings } from '@attestry/contracts/shell';

export const memberSession: Session = {
  account: { id: 'account-1', email: 'sam@acme.test', name: 'Sam Doe' },
  isAdmin: false,
  vendor: { id: 'vendor-1', uniqueId: 'acme', companyName: 'Acme', role: 'owner' },
};

export const adminSession: Session = {
  account: { id: 'account-2', email: 'admin@attestry.test', name: null },
  isAdmin: true,
  vendor: null,
};

/** A ShellApi whose calls are jest mocks, with `setSession` to play the server's part. */
export function fakeShell(initial: Session | null = null, site: SiteSettings = {}) {
  let session = initial;
  const listeners = new Set<() => void>();

  function setSession(next: Session | null) {
    session = next;
    listeners.forEach((listener) => listener());
  }

  return {
    version: shellApiVersion,
    site,
    setSession,
    getSession: () => session,
    onSessionChange(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    refreshSession: jest.fn(async () => session),
    signOut: jest.fn(async () => setSession(null)),
    navigate: jest.fn((to: string, options?: { replace?: boolean }) =>
      history[options?.replace ? 'replaceState' : 'pushState'](null, '', to),
    ),
    toast: jest.fn(),
  };
}
