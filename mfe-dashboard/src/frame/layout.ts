// The boxes of the frame, which its outline has too.
import { media } from '@attestry/ui';
import { css, styled } from 'styled-components';

const sidebarWidth = 240;

/** Where the sidebar folds into a drawer, and on paper. */
export const withoutSidebar = '@media (max-width: 1100px), print';

export const Columns = styled.div`
  display: grid;
  grid-template-columns: ${sidebarWidth}px minmax(0, 1fr);

  ${withoutSidebar} {
    display: block;
  }
`;

/**
 * For a bar along the window's edge, beside the sidebar. It is a layer of its own, so a control
 * that scrolls under it is passing by, and not one that is too small. It needs room kept for it.
 */
export const docked = css`
  position: fixed;
  left: ${sidebarWidth}px;

  /* An open dialog takes the scroll bar away, and says how wide it was. */
  right: var(--removed-body-scroll-bar-size, 0);

  ${withoutSidebar} {
    left: 0;
  }
`;

export const Rail = styled.aside`
  position: sticky;
  top: 0;
  z-index: calc(var(--layer-bar) + 1);
  height: 100dvh;
  border-right: 1px solid var(--border);

  ${withoutSidebar} {
    display: none;
  }
`;

export const Column = styled.div`
  display: grid;
  grid-template: var(--bar-height) minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  background: var(--surface);
`;

export const Brand = styled.span`
  --logo-name-width: 170px;

  display: flex;
  place-self: center start;
  margin-left: var(--space-5);
  text-decoration: none;
`;

export const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: var(--layer-bar);
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  height: var(--bar-height);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
  background: var(--surface);

  ${media.phone} {
    gap: 0;
    padding-inline: var(--space-2);
  }
`;

export const Folded = styled.div`
  --logo-name-width: max(0px, 100vw - 310px);

  display: none;
  align-items: center;
  gap: var(--space-1);
  min-width: 0;
  margin-right: auto;

  /* Short of room, the logo loses whole words, so that the menu button stays in the window. */
  > span:last-child {
    flex-wrap: wrap;
    height: var(--bar-height);
    overflow: hidden;

    /* Its first line takes the whole height. */
    &::before {
      content: '';
      height: 100%;
      margin-right: calc(-1 * var(--space-2));
    }

    > bdi {
      flex: 1 1 0;
    }
  }

  ${withoutSidebar} {
    display: flex;
  }
`;
