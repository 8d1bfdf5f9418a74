export const sidebarWidth = 240;

/** Where the sidebar folds into a drawer, and on paper. */
export const withoutSidebar = '@media (max-width: 1100px), print';
