import { signInPath } from '@attestry/contracts';
import type { Session } from '@attestry/contracts/shell';
import {
  api,
  ApiError,
  newIdempotencyKey,
  Notice,
  TextButton,
  useSession,
  useShell,
} from '@attestry/ui';
import { mailCode, MailedCodeForm, useSecondFactor } from '@attestry/widgets';
import { Mail, MailCheck, UserRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { AccountPage } from '../account/AccountPage';
import { AddressForm } from '../account/AddressForm';
import { cookieRefused } from '../account/cookieRefused';
import { homeOf } from '../account/destination';
import { NamesForm, type Names } from './NamesForm';
import { useTask } from './useTask';

const purpose = 'sign_in';

/** A company that is only withheld is still theirs, and an admin starts none. */
const lacksCompany = ({ vendor, isAdmin, secondFactorRequiredBy, signOnRequired }: Session) =>
  !vendor && !isAdmin && !secondFactorRequiredBy && !signOnRequired;

export default function ContinuePage() {
  const { navigate, refreshSession } = useShell();
  const { step, goTo, email, next, needsCompany, ...suggested } = useTask();
  const { withSecondFactor, prompt } = useSecondFactor();
  const [problem, setProblem] = useState<string>();
  const [idempotencyKey] = useState(newIdempotencyKey);

  const current = useSession();
  const session = current && (!email || current.account.email === email) ? current : null;
  const wantsCompany = !!session && needsCompany && lacksCompany(session);
  const destination = session && !wantsCompany && (next ?? homeOf(session));
  useEffect(() => {
    if (destination) navigate(destination, { replace: true });
  }, [destination, navigate]);

  function startAgain(why?: string) {
    setProblem(why);
    goTo('address');
  }

  async function signIn(name?: string) {
    try {
      const reply = await withSecondFactor((secondFactorCode) =>
        api('POST /api/auth/continue', { body: { email, name, secondFactorCode } }),
      );
      if (reply?.outcome === 'needs_name') goTo('name');
      if (reply?.outcome !== 'signed_in') return null;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'proof_required')) throw error;
      // The reply to an earlier try may have been lost, or another tab has finished.
      const fresh = await refreshSession();
      if (fresh?.account.email === email) return fresh;
      startAgain('That code has been used or has expired. Please ask for a new one.');
      return null;
    }
    const fresh = await refreshSession();
    if (!fresh) startAgain(cookieRefused);
    return fresh;
  }

  async function introduce({ name, companyName }: Names) {
    const signedIn = session ?? (await signIn(name));
    if (!signedIn || !needsCompany || !lacksCompany(signedIn)) return;
    await api('POST /api/auth/companies', { body: { companyName }, idempotencyKey });
    await refreshSession();
  }

  if (step === 'name' || wantsCompany) {
    const asksName = step === 'name';
    return (
      <AccountPage
        icon={UserRound}
        title={asksName ? 'Introduce Yourself' : 'Name Your Company'}
        description={
          asksName
            ? 'You need no password: a mailed code brings you back.'
            : 'You will act for it, and can invite your colleagues later.'
        }
      >
        <NamesForm {...{ suggested, asksName }} asksCompany={needsCompany} onSubmit={introduce} />
        {prompt}
      </AccountPage>
    );
  }

  if (step === 'code') {
    return (
      <AccountPage
        icon={MailCheck}
        title="Enter Your Code"
        description={
          <>
            We sent it to <strong>{email}</strong>.
          </>
        }
        footer={
          <p>
            <TextButton onClick={() => startAgain()}>Use another address</TextButton>
          </p>
        }
      >
        <MailedCodeForm email={email} purpose={purpose} onProved={() => signIn()} />
        {prompt}
      </AccountPage>
    );
  }

  return (
    <AccountPage
      icon={Mail}
      title="Continue with a Mailed Code"
      description="We email you six digits, whether you are new or coming back. You need no password."
      footer={
        !current && (
          <p>
            Have a password? <Link href={signInPath(next)}>Sign in</Link>
          </p>
        )
      }
    >
      <Notice tone="danger">{problem}</Notice>
      {current && !session && (
        <Notice tone="warning">
          You are signed in as {current.account.email}. Continuing signs that account out.
        </Notice>
      )}
      <AddressForm
        email={email}
        submitLabel="Email Me a Code"
        onSubmit={(address) => mailCode(address, purpose).then(() => goTo('code', address))}
      />
    </AccountPage>
  );
}
