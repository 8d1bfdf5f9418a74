import { styled } from 'styled-components';
import { useHost } from '../page/shell';
import { Avatar } from './Avatar';

const Lockup = styled.span`
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--text);
  font-size: 1.0625rem;
  font-weight: 650;
  letter-spacing: -0.03em;
`;

const Beta = styled.span`
  padding: 0 6px;
  border: 1px solid var(--border-strong);
  border-radius: 999px;
  color: var(--text-muted);
  font-size: 0.6875rem;
  font-weight: 500;
  letter-spacing: 0;
`;

// It leaves room for one button on a phone. A place with less sets the variable.
const HostName = styled.bdi`
  max-width: min(var(--logo-name-width, 420px), 100vw - 190px);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

/** A score ring closing round a tick. */
function LogoMark({ size = 24 }: { size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="8" fill="var(--brand)" />
      <g fill="none" stroke="#fff" strokeWidth="2.6" strokeLinecap="round" strokeLinejoin="round">
        <path d="M24.5 16A8.5 8.5 0 1 1 19 8.05" opacity=".55" />
        <path d="m12.2 15.6 3.4 3.4 8.6-9.4" />
      </g>
    </svg>
  );
}

/** Ours, or on a closed installation its host's. */
export function Logo() {
  const host = useHost();
  if (host) {
    return (
      <Lockup>
        <Avatar name={host.name} logoId={host.logoId} size={28} />
        <HostName>{host.name}</HostName>
      </Lockup>
    );
  }
  return (
    <Lockup>
      <LogoMark />
      Attestry <Beta>Beta</Beta>
    </Lockup>
  );
}
