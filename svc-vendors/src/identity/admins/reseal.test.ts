import { newSecret } from '@attestry/service-kit';
import { ok, refusalOf } from '../../testing';
import { signOnUnderTest } from '../../workflows/sign-on/testing/harness';
import { resealSecrets, sealedTables } from './reseal';

const [oldKey, newKey] = [newSecret(), newSecret()];
const { service, newCompany, enrol, signIn, companyWithSignOn, signOn } = signOnUnderTest(() => ({
  ENCRYPTION_KEY: oldKey,
  LOG_LEVEL: 'silent',
}));

const reseal = (keys) => resealSecrets(service.db, keys, service.clock.now());

test('every sealed column is one that a rotation reaches', async () => {
  const tables = await service
    .db('information_schema.columns')
    .whereRaw(`table_schema = current_schema() and column_name like 'sealed%'`)
    .pluck('tableName');
  expect(tables.sort()).toEqual(Object.keys(sealedTables).sort());
});

test('through each step of a rotation, sign-ins last and both kinds of secret work', async () => {
  const company = await companyWithSignOn();
  const withCode = ({ email, editCode }, { nextCode }) =>
    signIn({ email, editCode, secondFactorCode: nextCode() });
  const factor = await enrol(company);
  async function expectAllToWork() {
    ok(await company.call('GET /api/team/members'));
    ok(await withCode(company, factor));
    ok((await signOn(company, company.hire())).reply);
  }

  const switched = { ENCRYPTION_KEY: newKey, ENCRYPTION_KEY_PREVIOUS: oldKey };
  await service.restart(switched);
  await expectAllToWork();
  const newcomer = await newCompany();
  const newFactor = await enrol(newcomer);

  // A replica that has yet to switch reads what the others write.
  await service.restart({ ENCRYPTION_KEY_NEXT: newKey });
  ok(await withCode(newcomer, newFactor));

  await service.restart({ ENCRYPTION_KEY: newKey });
  expect(refusalOf(await withCode(company, factor))).toBe('401 authenticator_unreadable');
  expect(await reseal({ ENCRYPTION_KEY: newKey })).toEqual({
    changed: 0,
    current: 1,
    unreadable: 2,
  });

  expect(await reseal(switched)).toEqual({ changed: 2, current: 1, unreadable: 0 });
  expect(await reseal(switched)).toEqual({ changed: 0, current: 3, unreadable: 0 });
  await expectAllToWork();
  expect(await service.db('auditLog').where({ action: 'attestry reencrypt' })).toHaveLength(1);
});
