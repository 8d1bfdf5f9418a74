import type { ReactNode } from 'react';
import { DeletionBanner } from '../account/privacy/DeletionBanner';
import { Header } from './Header';
import { Columns, Rail } from './layout';
import { SettingsBar } from './SettingsBar';
import { Sidebar } from './Sidebar';
import { UnsavedWork } from './UnsavedWork';
import { useFreshRole } from './useFreshRole';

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
