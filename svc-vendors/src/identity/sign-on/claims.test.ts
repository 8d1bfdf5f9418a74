import { askingAgain, personIn } from './claims';

const google = {
  iss: 'https://accounts.google.com',
  sub: '1',
  email: 'Sam@Acme.test',
  email_verified: true,
};
const entra = {
  iss: 'https://login.microsoftonline.com/tenant/v2.0',
  sub: '1',
  email: 'sam@acme.test',
};

test("Google's word counts only for an account that a company manages", () => {
  expect(personIn({ ...google, hd: 'acme.test' }, 'groups')).toMatchObject({
    email: 'sam@acme.test',
    isDoubtful: false,
    groups: [],
  });
  expect(() => personIn(google, 'groups')).toThrow('personal Google account');
});

test('Google is not asked for what it cannot do', () => {
  expect(askingAgain(google.iss)).toEqual({ query: { prompt: 'select_account' }, isTimed: false });
});

test.each([
  [{}, { isDoubtful: false, groups: [] }],
  [{ xms_edov: false }, { isDoubtful: true }],
  [{ email_verified: 'false' }, { isDoubtful: true }],
  [
    { email: undefined, preferred_username: 'sam@acme.test' },
    { email: 'sam@acme.test', isDoubtful: true },
  ],
  [{ hasgroups: true }, { groups: null }],
  [{ _claim_names: { groups: 'src1' } }, { groups: null }],
  [{ groups: 'one' }, { groups: ['one'] }],
  [
    { groups: ['one', 2, 'a\0b'], name: 'a\0b' },
    { groups: ['one'], name: null },
  ],
])('the claims %j read as %j', (claims, person) => {
  expect(personIn({ ...entra, ...claims }, 'groups')).toMatchObject(person);
});

test("Entra ID's roles are whole although its groups are not", () => {
  const claims = { ...entra, roles: ['Editor'], hasgroups: true, _claim_names: { groups: 'src1' } };
  expect(personIn(claims, 'roles').groups).toEqual(['Editor']);
});

test('a user name that is no address is refused', () => {
  expect(() =>
    personIn({ ...entra, email: undefined, preferred_username: 'sam' }, 'groups'),
  ).toThrow('no email address');
});
