// Lets an owner take all of the company's data out, or have it deleted.
import { daysToUndoDeletion } from '@attestry/contracts';
import {
  api,
  Button,
  Card,
  download,
  errorMessage,
  formatDateTime,
  Notice,
  Page,
  PageHeader,
  Row,
  SectionHeader,
  Stack,
  usePage,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { Consequences } from './Consequences';
import { DeletionDialog } from './DeletionDialog';
import { useDeletionChanged } from './useDeletionChanged';

function ExportCard() {
  const { toast } = useShell();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => download('GET /api/company/export', {}),
    onSuccess: () => toast({ title: 'Export Ready' }),
  });

  return (
    <Card as="section">
      <SectionHeader
        title="Export"
        description="One ZIP archive: every document, and your profile, team, suppliers, assessments and audit log as JSON. It holds no passwords or tokens."
      />
      <Stack gap={3}>
        <Notice tone="danger">{error && errorMessage(error)}</Notice>
        <Row>
          <Button icon={Download} busy={isPending} onClick={() => mutate()}>
            Export Everything
          </Button>
        </Row>
      </Stack>
    </Card>
  );
}

function DeletionCard() {
  const { deletionAt, deletionByAdmin, role } = useCompany();
  const { toast } = useShell();
  const changed = useDeletionChanged();
  const [isAsking, setAsking] = useState(false);
  const undo = useMutation({
    mutationFn: () => api('DELETE /api/company/deletion'),
    onSuccess: () => toast({ title: 'Deletion Undone' }),
    onSettled: changed,
  });

  return (
    <Card as="section">
      <SectionHeader
        title="Delete this company"
        description={`Its profile is unlisted at once. After ${daysToUndoDeletion} days its data is deleted for good.`}
      />
      <Stack gap={3}>
        {deletionAt && (
          <Notice
            tone="warning"
            title={`This company will be deleted on ${formatDateTime(deletionAt)}`}
          >
            Until then it works as before, and {deletionByAdmin ? 'only an admin' : 'an owner'} can
            undo this.
          </Notice>
        )}
        <Notice tone="danger">{undo.error && errorMessage(undo.error)}</Notice>
        {role === 'owner' && !deletionByAdmin && (
          <Row>
            <Button
              variant={deletionAt ? 'primary' : 'danger'}
              busy={undo.isPending}
              onClick={() => (deletionAt ? undo.mutate() : setAsking(true))}
            >
              {deletionAt ? 'Undo Deletion' : 'Delete Company'}
            </Button>
          </Row>
        )}
        <Consequences />
      </Stack>
      {isAsking && <DeletionDialog onClose={() => setAsking(false)} />}
    </Card>
  );
}

export default function DataPage() {
  usePage('Export and Deletion');
  const isOwner = useCompany().role === 'owner';

  return (
    <Page>
      <PageHeader
        title="Export and Deletion"
        description={
          isOwner
            ? "Take a copy of your company's data, or have it removed."
            : 'Only an owner can export or delete the company.'
        }
      />
      <Stack>
        {isOwner && <ExportCard />}
        <DeletionCard />
      </Stack>
    </Page>
  );
}
