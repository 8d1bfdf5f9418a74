import { SignIn } from './SignIn';

export default function SignInPage() {
  return <SignIn />;
}
