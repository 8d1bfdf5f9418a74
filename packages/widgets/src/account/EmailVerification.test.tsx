import { ApiError } from '@attestry/ui';
import { renderInSlice } from '@attestry/ui/testing';
import { act, screen } from '@testing-library/react';
import { EmailVerification } from './EmailVerification';

function setUp(props) {
  const handlers = {
    onSendCode: jest.fn(async () => ({})),
    onVerifyCode: jest.fn(async () => {}),
    onVerified: jest.fn(),
  };
  const view = <EmailVerification email="sam@acme.test" {...handlers} {...props} />;
  return { ...handlers, ...renderInSlice(view) };
}

const button = (name) => screen.getByRole('button', { name });
const code = () => screen.getByLabelText('Verification code');

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('takes a pasted code with spaces, and completes 1.5 seconds after it is accepted', async () => {
  const { user, onVerifyCode, onVerified } = setUp();
  await user.click(button('Send Verification Code'));
  expect(screen.getByText('Verification code sent successfully')).toBeVisible();

  await user.paste(' 123 456 7');
  await user.click(button('Verify Code'));
  expect(onVerifyCode).toHaveBeenCalledWith('123456');
  expect(screen.getByText('Email verified successfully!')).toBeVisible();

  act(() => jest.advanceTimersByTime(1400));
  expect(onVerified).not.toHaveBeenCalled();
  act(() => jest.advanceTimersByTime(100));
  expect(onVerified).toHaveBeenCalledTimes(1);
});

test('a blank or wrong code is refused beside the field, and Back clears it', async () => {
  const { user, onVerifyCode } = setUp({ codeSent: true });
  onVerifyCode.mockRejectedValue(new ApiError(400, ''));

  await user.click(button('Verify Code'));
  expect(screen.getByRole('alert')).toHaveTextContent('Please enter the verification code');
  await user.type(code(), '000000{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('Invalid verification code');

  await user.click(button('Back'));
  await user.click(button('Send Verification Code'));
  expect(code()).toHaveValue('');
});

test("asking again too soon shows the server's words and keeps what was typed", async () => {
  const { user, onSendCode } = setUp({ codeSent: true });
  onSendCode.mockRejectedValue(new ApiError(429, '{"message":"Wait a minute"}'));
  await user.type(code(), '123');

  await user.click(button('Send again'));

  expect(screen.getByRole('alert')).toHaveTextContent('Wait a minute');
  expect(code()).toHaveValue('123');
});
