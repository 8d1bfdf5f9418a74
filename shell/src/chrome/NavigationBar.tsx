import type { ShellApi } from '@attestry/contracts/shell';
import { Button, ButtonLink, Container, IconButton, Logo, media } from '@attestry/ui';
import { Menu, X } from 'lucide-react';
import { useRef, useState, useSyncExternalStore, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: var(--layer-bar);
  border-bottom: 1px solid var(--border);
  background: var(--surface);

  @media print {
    position: static;
  }
`;

const Inner = styled(Container)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-6);
  height: calc(var(--bar-height) - 1px);

  > a {
    display: flex;
    border-radius: var(--radius-sm);
    text-decoration: none;
  }
`;

const Toggle = styled(IconButton)`
  display: none;

  ${media.phone} {
    display: inline-flex;
  }
`;

const Links = styled.nav`
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-2);

  > [href='/search'] {
    margin-right: auto;
  }

  [aria-current] {
    background: var(--surface-muted);
    color: var(--text);
  }

  ${media.phone} {
    position: absolute;
    inset: var(--bar-height) 0 auto;
    flex-direction: column;
    align-items: stretch;
    padding: var(--space-4);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
    box-shadow: var(--shadow-lg);

    &[data-open='false'] {
      display: none;
    }

    && > * {
      min-height: 44px;
      margin: 0;
    }
  }
`;

function AccountLinks({ shell }: { shell: ShellApi }) {
  const session = useSyncExternalStore(shell.onSessionChange, shell.getSession, shell.getSession);

  if (!session && shell.site.host) return <ButtonLink href="/signin">Sign In</ButtonLink>;
  if (!session) {
    return (
      <>
        <ButtonLink href="/signin" variant="ghost">
          Sign In
        </ButtonLink>
        <ButtonLink href="/signup" variant="primary">
          Get Started
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <Button variant="ghost" onClick={shell.signOut}>
        Sign Out
      </Button>
      {session.isAdmin && <ButtonLink href="/admin">Admin</ButtonLink>}
      {session.vendor ? (
        <ButtonLink href={`/dashboard/${session.vendor.uniqueId}`} variant="primary">
          Dashboard
        </ButtonLink>
      ) : (
        !session.isAdmin && <ButtonLink href="/dashboard">Your Account</ButtonLink>
      )}
    </>
  );
}

export function NavigationBar({ shell }: { shell: ShellApi }) {
  const [path] = useLocation();
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const inDirectory = /^\/(search|profile|compare)(\/|$)/.test(path);

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key !== 'Escape' || !isOpen) return;
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <Bar onKeyDown={closeOnEscape}>
      <Inner>
        <Link href="/" onClick={() => setOpen(false)}>
          <Logo />
        </Link>
        <Toggle
          ref={toggle}
          size="md"
          icon={isOpen ? X : Menu}
          label="Menu"
          aria-expanded={isOpen}
          aria-controls="site-links"
          onClick={() => setOpen(!isOpen)}
        />
        <Links
          id="site-links"
          aria-label="Site"
          data-open={isOpen}
          data-print="hide"
          onClick={() => setOpen(false)}
        >
          {!shell.site.host && (
            <ButtonLink
              href="/search"
              variant="ghost"
              aria-current={inDirectory ? 'page' : undefined}
            >
              Search Companies
            </ButtonLink>
          )}
          <AccountLinks shell={shell} />
        </Links>
      </Inner>
    </Bar>
  );
}
