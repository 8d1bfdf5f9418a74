import { SignIn } from './SignIn';

export default function RecoverPage() {
  return <SignIn startsRecovering />;
}
