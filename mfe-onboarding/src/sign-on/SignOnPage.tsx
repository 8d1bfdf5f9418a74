import { signInPath } from '@attestry/contracts';
import { api, Divider, useApiQuery } from '@attestry/ui';
import { leaveForProvider, SignOnButton } from '@attestry/widgets';
import { Fingerprint } from 'lucide-react';
import { Link, useSearchParams } from 'wouter';
import { AccountPage } from '../account/AccountPage';
import { AddressForm } from '../account/AddressForm';
import { sameSitePath } from '../account/destination';

export default function SignOnPage() {
  const [search] = useSearchParams();
  const next = sameSitePath(search.get('next'));
  const installation = useApiQuery('GET /api/auth/sign-on').data?.name;

  const start = async (email: string) =>
    leaveForProvider(await api('POST /api/auth/sign-on/start', { body: { email } }), { next });

  return (
    <AccountPage
      icon={Fingerprint}
      title="Single Sign-On"
      description="Your address tells us which provider to send you to."
      footer={
        <p>
          <Link href={signInPath(next)}>Sign in another way</Link>
        </p>
      }
    >
      <AddressForm email={search.get('email') ?? ''} submitLabel="Continue" onSubmit={start} />
      {installation && (
        <>
          <Divider />
          <SignOnButton next={next}>Continue with {installation}</SignOnButton>
        </>
      )}
    </AccountPage>
  );
}
