import { Divider, errorMessage, Notice, Stack, Text, TextButton } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { signupFailure } from './useSignUp';

interface CheckEmailProps {
  onResend: () => Promise<void>;
  onChangeAddress: () => void;
}

export function CheckEmail({ onResend, onChangeAddress }: CheckEmailProps) {
  const resend = useMutation({ mutationFn: onResend });

  return (
    <Stack>
      <Divider />
      <Text tone="secondary">
        Nothing yet? Look in your spam folder, then{' '}
        <TextButton onClick={() => !resend.isPending && resend.mutate()}>
          resend the email
        </TextButton>{' '}
        or <TextButton onClick={onChangeAddress}>change the address</TextButton>.
      </Text>
      {resend.isPending && <Notice>Sending…</Notice>}
      {resend.isSuccess && <Notice tone="success">We sent the email again.</Notice>}
      {resend.isError && <Notice tone="danger">{errorMessage(resend.error, signupFailure)}</Notice>}
    </Stack>
  );
}
