import { member } from '../testing';
import { createTokenSigner, createTokenVerifier, generateCallerKeys } from './tokens';

const keys = generateCallerKeys();
const claims = member();
const sign = createTokenSigner(keys.CALLER_PRIVATE_KEY);
const verify = createTokenVerifier(keys, 'documents');

afterEach(() => jest.useRealTimers());

test("a token gives back the gateway's claims", async () => {
  expect(await verify(await sign(claims, 'documents'))).toEqual(claims);
});

test('one for another service, from another key, altered or absent gives nothing', async () => {
  const [header, , signature] = (await sign(claims, 'documents')).split('.');
  const [, otherClaims] = (await sign(member(), 'documents')).split('.');
  const tokens = [
    await sign(claims, 'vendors'),
    await createTokenSigner(generateCallerKeys().CALLER_PRIVATE_KEY)(claims, 'documents'),
    [header, otherClaims, signature].join('.'),
    '',
  ];
  for (const token of tokens) expect(await verify(token)).toBeUndefined();
});

test('one that has expired gives nothing, although it was accepted before', async () => {
  const token = await sign(claims, 'documents');
  await verify(token);
  jest.useFakeTimers({ now: Date.now() + 71_000 });
  expect(await verify(token)).toBeUndefined();
});
