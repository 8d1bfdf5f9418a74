import { sameSitePath, signUpPath } from './destination';

test.each(['/', '/dashboard/acme?tab=1#top', '/assessment/a-token'])('follows %s', (path) => {
  expect(sameSitePath(path)).toBe(path);
});

test.each([
  null,
  'dashboard',
  'https://elsewhere.test/',
  '//elsewhere.test',
  '/\\elsewhere.test',
  '/\t/elsewhere.test',
  '/.//elsewhere.test',
  '//',
  'javascript:alert(1)',
  '/api/auth/session',
  '/signin?next=/signin',
])('does not follow %j', (path) => {
  expect(sameSitePath(path)).toBeUndefined();
});

test('signup keeps the invitation that sign-in was leading to', () => {
  expect(signUpPath('/assessment/a-token?x=1')).toBe('/signup?assessment=a-token');
  expect(signUpPath('/dashboard')).toBe('/signup');
});
