import { ButtonLink, Notice, useHost } from '@attestry/ui';
import { useCompany } from '../company/useCompany';

export function GuestNotice() {
  const host = useHost();
  if (!useCompany().isGuest || !host) return null;
  return (
    <Notice
      title={
        <>
          You are a guest of <bdi>{host.name}</bdi>
        </>
      }
      action={
        host.isPublished && (
          <ButtonLink size="sm" href="/">
            Open Their Trust Page
          </ButtonLink>
        )
      }
    >
      What they ask of you appears here. You can invite colleagues to help, under Settings.
    </Notice>
  );
}
