// How the window is divided, for the frame and for the bars that a pane puts along its edges.
import { css } from 'styled-components';

export const sidebarWidth = 240;

/** Where the sidebar folds into a drawer, and on paper. */
export const withoutSidebar = '@media (max-width: 1100px), print';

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
