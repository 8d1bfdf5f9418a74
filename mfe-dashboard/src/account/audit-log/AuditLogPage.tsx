// The company's audit log, for its owners. The table is a widget, since the admins have the same
// one.
import { Page, PageHeader, usePage } from '@attestry/ui';
import { AuditLog } from '@attestry/widgets';
import { OwnersOnly } from '../../company/OwnersOnly';

function OwnersLog() {
  usePage('Audit Log');
  return (
    <Page>
      <PageHeader
        title="Audit Log"
        description="Your team's sign-ins, changes and downloads, admins' decisions, and who took your files. Entries cannot be edited."
      />
      <AuditLog route="GET /api/audit-log" />
    </Page>
  );
}

export default function AuditLogPage() {
  return (
    <OwnersOnly title="The audit log is for owners" description="Ask one of them for an export.">
      <OwnersLog />
    </OwnersOnly>
  );
}
