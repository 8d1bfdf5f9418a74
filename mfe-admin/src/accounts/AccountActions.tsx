import type { AdminAccount } from '@attestry/contracts/vendors';
import { api, Button, ConfirmDialog, Menu, MenuItem, useSession } from '@attestry/ui';
import { Ban, ChevronDown, CircleCheck, LogOut, ShieldOff } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { ReasonDialog } from '../decisions/ReasonButton';
import { useDecide } from '../decisions/useDecide';

const GraveDialog = lazy(() => import('../decisions/GraveDialog'));

const hint = "It is emailed to them, and kept in the audit logs, their companies' too.";

/** Empty, unless a company that requires single sign-on would lose its other way in. */
function emergencyWarning({ companies }: AdminAccount, until: string) {
  const names = companies.flatMap((it) =>
    it.isEmergencyOwner ? it.companyName || 'a company' : [],
  );
  if (names.length === 0) return '';
  return ` They are the emergency owner of ${names.join(' and ')}: until ${until}, nobody can get in there if its sign-on provider fails.`;
}

export function AccountActions({ account }: { account: AdminAccount }) {
  const { id, email, disabledAt, hasSecondFactor, signIns } = account;
  const isOwn = useSession()?.account.id === id;
  const decide = useDecide();
  const [open, setOpen] = useState<'end' | 'reset' | 'disable' | 'enable'>();
  const [params, close] = [{ accountId: id }, () => setOpen(undefined)];
  if (isOwn) return null;

  return (
    <>
      <Menu
        label={`Manage ${email}`}
        trigger={
          <Button size="sm" iconAfter={ChevronDown} aria-label={`Manage ${email}`}>
            Manage
          </Button>
        }
      >
        {signIns > 0 && (
          <MenuItem icon={LogOut} onSelect={() => setOpen('end')}>
            End sign-ins
          </MenuItem>
        )}
        {hasSecondFactor && (
          <MenuItem icon={ShieldOff} onSelect={() => setOpen('reset')}>
            Reset second factor
          </MenuItem>
        )}
        {disabledAt ? (
          <MenuItem icon={CircleCheck} onSelect={() => setOpen('enable')}>
            Enable account
          </MenuItem>
        ) : (
          <MenuItem icon={Ban} onSelect={() => setOpen('disable')}>
            Disable account
          </MenuItem>
        )}
      </Menu>

      <ConfirmDialog
        open={open === 'end'}
        title="End these sign-ins?"
        description={`${email} is signed out everywhere, and can sign in again. Their API tokens stay.`}
        confirmLabel="End Sign-Ins"
        onConfirm={() =>
          decide({
            call: () => api('POST /api/admin/accounts/:accountId/end-sign-ins', { params }),
            done: { title: 'Sign-Ins Ended' },
            failed: 'Failed to end the sign-ins',
          })
        }
        onClose={close}
      />
      <ConfirmDialog
        open={open === 'enable'}
        title="Enable this account?"
        description={`${email} can sign in again, with the roles that they had.`}
        confirmLabel="Enable Account"
        onConfirm={() =>
          decide({
            call: () => api('POST /api/admin/accounts/:accountId/enable', { params }),
            done: { title: 'Account Enabled' },
            failed: 'Failed to enable the account',
          })
        }
        onClose={close}
      />
      {open === 'disable' && (
        <ReasonDialog
          title="Disable this account?"
          description={`${email} cannot sign in until an admin enables it again. Their API tokens and the team invitations that they sent end for good.${emergencyWarning(account, 'another is named')}`}
          hint={hint}
          confirmLabel="Disable Account"
          decision={(reason) => ({
            call: () =>
              api('POST /api/admin/accounts/:accountId/disable', { params, body: { reason } }),
            done: { title: 'Account Disabled' },
            failed: 'Failed to disable the account',
          })}
          onClose={close}
        />
      )}
      {open === 'reset' && (
        <Suspense>
          <GraveDialog
            title="Reset this second factor?"
            description={`Whoever has the password or the mailbox of ${email} can then sign in. Make sure by another way, such as a call, that it is they who ask.${emergencyWarning(account, 'they set up a new second factor')}`}
            hint={hint}
            submitLabel="Reset Second Factor"
            call={(body) =>
              api('POST /api/admin/accounts/:accountId/reset-second-factor', { params, body })
            }
            done="Second Factor Reset"
            onClose={close}
          />
        </Suspense>
      )}
    </>
  );
}
