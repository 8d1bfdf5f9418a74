import { media } from '@attestry/ui';
import { styled } from 'styled-components';

export const Key = styled.kbd.attrs({ 'aria-hidden': true })`
  min-width: 18px;
  padding-inline: 3px;
  border: 1px solid var(--border-strong);
  border-radius: 4px;
  background: var(--surface);
  color: var(--text-muted);
  font: 500 0.6875rem / 16px var(--font);
  text-align: center;

  ${media.phone} {
    display: none;
  }
`;

// One rule for the whole list, so that a thousand rows need no styled component each.
export const Rows = styled.div`
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-sm);

  [role='listitem'] {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    scroll-margin-block: 190px 24px;

    ${media.tablet} {
      scroll-margin-top: calc(var(--bar-height) + var(--space-2));
    }
  }

  > * + *,
  [role='listitem'] + * {
    border-top: 1px solid var(--border);
  }

  [data-active] {
    background: var(--canvas);
    box-shadow: inset 3px 0 var(--brand);
  }

  [role='listitem'] > input {
    width: 16px;
    height: 16px;
    margin: 12px;
    accent-color: var(--brand);
  }

  [data-line] {
    display: grid;
    grid-template-columns: 84px minmax(0, 3fr) minmax(0, 2fr) 140px;
    align-items: start;
    gap: var(--space-1) var(--space-3);
    margin-inline-start: -6px;
    padding: var(--space-2) var(--space-3) var(--space-2) 6px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
    scroll-margin-top: inherit;
    cursor: pointer;

    small {
      display: block;
      color: var(--text-muted);
      font-size: var(--text-xs);
    }

    ${media.tablet} {
      grid-template-columns: minmax(0, 1fr) auto;

      > :nth-child(-n + 2) {
        grid-column: 1 / -1;
      }
    }
  }

  [role='listitem']:not([data-active]) [data-clamp],
  [data-clamp='always'] {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  [data-state] {
    color: var(--text-muted);
    font-weight: 550;

    small {
      max-width: 140px;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    ${media.tablet} {
      text-align: end;
    }
  }

  [data-state='done'] {
    color: var(--success);
  }

  [data-state='draft'] {
    color: var(--warning);
  }

  [data-state='refused'] {
    color: var(--danger);
  }
`;
