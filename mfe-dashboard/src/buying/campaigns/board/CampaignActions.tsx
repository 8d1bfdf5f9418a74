import type { Campaign } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ConfirmDialog,
  download,
  Menu,
  MenuItem,
  plural,
  Text,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { BellRing, Lock, LockOpen, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../../company/useCompany';
import { ExportMenu } from '../../../lists/ExportMenu';
import { campaignsTag } from '../cache';
import { mailingToast } from '../mailingToast';
import { countWith } from '../status';
import { AddSuppliersDialog, EditCampaignDialog } from './campaignDialogs';

const files = [
  { format: 'xlsx', label: 'Excel workbook, with the history' },
  { format: 'csv', label: 'CSV file' },
] as const;

export function CampaignActions({ campaign }: { campaign: Campaign }) {
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [dialog, setDialog] = useState<'remind' | 'edit' | 'add' | 'close' | 'reopen'>();
  const onClose = () => setDialog(undefined);
  const params = { campaignId: campaign.id };
  const remindable = campaign.remindable ?? countWith(campaign, 'no_reply');
  const remindableNow = campaign.remindableNow ?? remindable;
  const justMailed = remindable - remindableNow;
  const refresh = () => invalidate(campaignsTag);
  const setClosed = (closed: boolean) =>
    api('PATCH /api/campaigns/:campaignId', { params, body: { closed } }).finally(refresh);

  async function remind() {
    const mailing = await api('POST /api/campaigns/:campaignId/remind', { params }).finally(
      refresh,
    );
    toast(mailingToast(mailing));
  }

  return (
    <>
      <ExportMenu
        files={files}
        save={(format) =>
          download('GET /api/campaigns/:campaignId/export', { params, query: { format } })
        }
      />
      {canEdit && campaign.closedAt && (
        <Button icon={LockOpen} onClick={() => setDialog('reopen')}>
          Reopen
        </Button>
      )}
      {canEdit && !campaign.closedAt && (
        <>
          {remindable > 0 && (
            <Button
              variant={remindableNow > 0 ? 'primary' : undefined}
              icon={BellRing}
              disabled={remindableNow === 0}
              onClick={() => setDialog('remind')}
            >
              {remindableNow > 0
                ? `Remind ${plural(remindableNow, 'Supplier')}`
                : 'Mailed Within the Hour'}
            </Button>
          )}
          <Menu label="More for this campaign">
            <MenuItem icon={Plus} onSelect={() => setDialog('add')}>
              Ask more suppliers
            </MenuItem>
            <MenuItem icon={Pencil} onSelect={() => setDialog('edit')}>
              Edit campaign
            </MenuItem>
            <MenuItem icon={Lock} onSelect={() => setDialog('close')}>
              Close campaign
            </MenuItem>
          </Menu>
        </>
      )}
      {dialog === 'edit' && <EditCampaignDialog {...{ campaign, onClose }} />}
      {dialog === 'add' && <AddSuppliersDialog {...{ campaign, onClose }} />}
      <ConfirmDialog
        open={dialog === 'remind'}
        title="Remind those who have not replied?"
        description="Each is mailed at the contact that it has now, and at most once an hour. One that has no contact is left out."
        confirmLabel="Send Reminders"
        onConfirm={remind}
        onClose={onClose}
      >
        {justMailed > 0 && (
          <Text tone="secondary">
            This reminder skips {plural(justMailed, 'supplier')} that you mailed within the last
            hour.
          </Text>
        )}
      </ConfirmDialog>
      <ConfirmDialog
        open={dialog === 'close'}
        title="Close this campaign?"
        description="Nobody can answer it any more. Its answers and findings stay, and you can reopen it."
        confirmLabel="Close Campaign"
        onConfirm={() => setClosed(true)}
        onClose={onClose}
      />
      <ConfirmDialog
        open={dialog === 'reopen'}
        title="Reopen this campaign?"
        description="Suppliers can answer it again. No email is sent."
        confirmLabel="Reopen Campaign"
        onConfirm={() => setClosed(false)}
        onClose={onClose}
      />
    </>
  );
}
