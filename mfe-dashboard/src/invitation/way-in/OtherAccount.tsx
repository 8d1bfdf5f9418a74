import { Actions, api, Button, errorMessage, Notice, useSession } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useCompanies, useSwitchCompany } from '../../company/useCompanies';
import { nameOf } from '../../company/useCompany';
import type { Addressee } from './addressee';

interface OtherAccountProps {
  email: string;
  invitation: Addressee;
}

/** For someone who is signed in, but not as a party. */
export function OtherAccount({ email, invitation }: OtherAccountProps) {
  const { boundTo, targetCompanyName, targetContactEmail } = invitation;
  const activeId = useSession()?.vendor?.id;
  const others = useCompanies().data?.items.filter(({ id }) => id !== activeId) ?? [];
  const switchCompany = useSwitchCompany();

  // The shell's sign-out leaves for the home page, which would lose the link.
  const signOut = useMutation({
    mutationFn: () => api('POST /api/auth/logout'),
    onSuccess() {
      sessionStorage.clear();
      location.reload();
    },
  });

  return (
    <>
      <Notice tone="warning" title="This request is for someone else">
        You are signed in as <bdi>{email}</bdi>, but it{' '}
        {boundTo ? (
          <>
            opens only for members of <bdi>{targetCompanyName}</bdi>.
          </>
        ) : (
          <>
            was sent to <bdi>{targetContactEmail}</bdi>.
          </>
        )}{' '}
        Sign out to use another account, or ask the sender to invite this address.
      </Notice>
      <Notice tone="danger">{signOut.error && errorMessage(signOut.error)}</Notice>
      <Actions>
        {boundTo &&
          others.map((company) => (
            <Button key={company.id} onClick={() => switchCompany.mutate({ vendorId: company.id })}>
              Switch to <bdi>{nameOf(company)}</bdi>
            </Button>
          ))}
        <Button variant="primary" busy={signOut.isPending} onClick={() => signOut.mutate()}>
          Sign Out and Continue
        </Button>
      </Actions>
    </>
  );
}
