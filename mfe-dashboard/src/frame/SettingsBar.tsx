import { Container } from '@attestry/ui';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { usePanes } from './panes';

const Bar = styled.nav`
  border-bottom: 1px solid var(--border);
  background: var(--surface);

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-inline: -10px;
    padding-block: var(--space-2);
  }

  a {
    display: flex;
    align-items: center;
    min-height: 30px;
    padding-inline: 10px;
    border-radius: var(--radius);
    color: var(--text-secondary);
    font-weight: 500;
    text-decoration: none;

    &:hover {
      background: var(--surface-muted);
      color: var(--text);
    }

    &[aria-current] {
      background: var(--brand-soft);
      color: var(--brand-text);
    }
  }
`;

/** Leads from each pane of Settings to the others. */
export function SettingsBar() {
  const { settings } = usePanes();
  if (!settings.some(({ isOpen }) => isOpen)) return null;

  return (
    <Bar aria-label="Settings" data-print="hide">
      <Container>
        <ul>
          {settings.map(({ href, label, isOpen }) => (
            <li key={href}>
              <Link href={href} aria-current={isOpen ? 'page' : undefined}>
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </Container>
    </Bar>
  );
}
