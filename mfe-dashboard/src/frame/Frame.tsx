import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DeletionBanner } from '../account/privacy/DeletionBanner';
import { Header } from './Header';
import { sidebarWidth, withoutSidebar } from './layout';
import { SettingsBar } from './SettingsBar';
import { Sidebar } from './Sidebar';
import { UnsavedWork } from './UnsavedWork';
import { useFreshRole } from './useFreshRole';

const Columns = styled.div`
  display: grid;
  grid-template-columns: ${sidebarWidth}px minmax(0, 1fr);

  ${withoutSidebar} {
    display: block;
  }
`;

const Rail = styled.aside`
  position: sticky;
  top: 0;
  z-index: calc(var(--layer-bar) + 1);
  height: 100dvh;
  border-right: 1px solid var(--border);

  ${withoutSidebar} {
    display: none;
  }
`;

/** The sidebar and header round every signed-in pane. */
export function Frame({ children }: { children: ReactNode }) {
  useFreshRole();
  return (
    <Columns>
      <Rail aria-label="Sidebar">
        <Sidebar />
      </Rail>
      <div>
        <Header />
        <SettingsBar />
        <DeletionBanner />
        {children}
        <UnsavedWork />
      </div>
    </Columns>
  );
}
