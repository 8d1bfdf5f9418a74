import { continuePath, signInPath } from '@attestry/contracts';
import { Actions, ButtonLink, Text, useSession } from '@attestry/ui';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Addressee } from './addressee';
import { OtherAccount } from './OtherAccount';

interface WaysInProps {
  invitation: Addressee;
  /** The path of this page. */
  next: string;
  /** It is still open, and no company has it yet, so that a new one could answer it. */
  takesNewCompany: boolean;
  note?: string;
  /** Further buttons. */
  children?: ReactNode;
}

/** For whoever opens a request's link and is not yet a party to it. */
export function WaysIn({ invitation, next, takesNewCompany, note, children }: WaysInProps) {
  const { boundTo, targetCompanyName, targetContactEmail, targetContactName } = invitation;
  const session = useSession();
  const byCode = continuePath({
    next,
    ...(!boundTo && { email: targetContactEmail }),
    ...(takesNewCompany && { name: targetContactName, company: targetCompanyName }),
  });

  if (session) {
    const { email } = session.account;
    if (!takesNewCompany || session.vendor || email !== targetContactEmail)
      return <OtherAccount email={email} invitation={invitation} />;
    return (
      <Actions>
        <ButtonLink variant="primary" href={byCode}>
          Name Your Company and Answer
        </ButtonLink>
      </Actions>
    );
  }

  return (
    <>
      <Text tone="secondary">
        {boundTo ? (
          <>
            Sign in as a member of <bdi>{targetCompanyName}</bdi> to open it.{' '}
            {boundTo.uniqueId && (
              <>
                Not one yet? <Link href={`/profile/${boundTo.uniqueId}`}>Request edit access</Link>{' '}
                on its profile.
              </>
            )}
          </>
        ) : (
          <>
            It opens for the account of{' '}
            <strong>
              <bdi>{targetContactEmail}</bdi>
            </strong>
            . {takesNewCompany && note}
          </>
        )}
      </Text>
      <Actions>
        <ButtonLink href={signInPath(next)}>Sign In</ButtonLink>
        {children}
        <ButtonLink variant="primary" icon={Mail} href={byCode}>
          Continue with a Mailed Code
        </ButtonLink>
      </Actions>
    </>
  );
}
