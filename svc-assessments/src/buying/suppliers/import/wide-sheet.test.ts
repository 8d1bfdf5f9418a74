import { ok } from '@attestry/service-kit/testing';
import { registerOf } from '../../../testing/register';
import { assessmentsUnderTest } from '../../../testing/world';
import { readList } from './read-list';

const { company } = assessmentsUnderTest();

const sheet = [
  'Vendor;Legal name;Country;Status;Service;Criticality;Business owner;Data types;Data location;Contact;Email;Contract end;Auto-renew;Notice period (days);DPA signed?;Annual spend;Cost centre;Pen test;SSO;Ref',
  'Acme;Acme SA;Spain;Active;Mail;Low;Kim;Personal data, Logs;EU;Sam;sam@acme.test;31/12/2090;Yes;90;Yes;1.204,50 €;IT;03/04/2026;Y;007',
  'Acme;;;Active;Hosting;Critical;Lee;Payment data;US;Max;max@acme.test;30/06/2091;No;3 months;No;;IT;;;',
  'ACME;;;Terminated;Fax;High;;;;;;;;;;;;;;',
  'Bolt;;;Onboarding;Couriers;Medium;Kim;;;;;Evergreen;;;n/a;12.000 €;Post;;N;008',
  'Core;;;Terminated;;Low;;;;;;;;;;-5;Post;;;',
];

const offers = {
  'Annual spend': 'number',
  'Cost centre': 'list',
  'Pen test': 'date',
  SSO: 'yes_no',
  Ref: 'text',
};

async function contentsOf(register) {
  const fields = await register.read('/fields');
  const suppliers = await register.list({ lifecycle: 'all' });
  return Promise.all(
    suppliers.map(async ({ id, uniqueId: _, createdAt: __, custom, ...supplier }) => ({
      ...supplier,
      custom: fields.map((field) => custom[field.id]),
      agreements: (await register.read(`/${id}/agreements`)).map((it) => ({ ...it, id: null })),
    })),
  );
}

test('a data classification is kept for each service, unless the kinds of data have a column', async () => {
  const kindsIn = async (lines) => {
    const register = registerOf(company());
    ok(await register.import(lines));
    return (await register.list())[0].services.map(({ dataKinds }) => dataKinds);
  };
  expect(
    await kindsIn(['Vendor;Service;Data Classification', 'Acme;Mail;Internal', 'Acme;Pay;Secret']),
  ).toEqual([['Internal'], ['Secret']]);
  expect(
    await kindsIn(['Vendor;Service;Data Classification;Data types', 'Acme;Mail;Internal;Logs']),
  ).toEqual([['Logs']]);
});

test('a sheet of twenty columns is read whole, and so is its export', async () => {
  const register = registerOf(company());
  const { offeredFields } = await register.preview(sheet);
  expect(Object.fromEntries(offeredFields.map(({ column, type }) => [column, type]))).toEqual(
    offers,
  );

  const dry = ok(await register.import(sheet, { customFields: offers, dryRun: 'true' }));
  expect(await register.read('/fields')).toEqual([]);
  expect(ok(await register.import(sheet, { customFields: offers }))).toEqual(dry);
  expect(dry).toMatchObject({
    created: 3,
    errors: [],
    ignoredColumns: [],
    warnings: [{ row: 4, column: 'Status' }],
  });

  const contents = await contentsOf(register);
  expect(contents).toMatchObject([
    {
      legalName: 'Acme SA',
      country: 'Spain',
      lifecycle: 'active',
      tier: 'critical',
      owner: 'Kim',
      services: [
        {
          name: 'Mail',
          tier: 'low',
          owner: 'Kim',
          dataKinds: ['Personal data', 'Logs'],
          dataLocation: 'EU',
        },
        { name: 'Hosting', tier: 'critical', owner: 'Lee' },
      ],
      contactEmail: 'sam@acme.test',
      otherContacts: [{ name: 'Max', email: 'max@acme.test' }],
      agreements: [
        { title: 'Mail', renewalMonths: 12, noticeDate: '2090-10-02', dpaSigned: true },
        { title: 'Hosting', renewalMonths: null, noticeDate: '2091-03-30', dpaSigned: false },
      ],
      custom: [1204.5, 'IT', '2026-04-03', true, '007'],
    },
    { lifecycle: 'proposed', agreements: [], custom: [12000, 'Post', undefined, false, '008'] },
    { lifecycle: 'offboarded', tier: 'low', services: [] },
  ]);
  expect(ok(await register.import(sheet))).toMatchObject({ unchanged: 3, ignoredColumns: [] });

  for (const format of ['csv', 'xlsx']) {
    const file = await register.export(format, { lifecycle: 'all' });
    expect(ok(await register.import(file))).toMatchObject({
      unchanged: 3,
      errors: [],
      warnings: [],
    });
    const another = registerOf(company());
    ok(await another.import(file, { customFields: offers }));
    expect(await contentsOf(another)).toEqual(contents);
  }
});

test('a bad value of a custom field is named, and its row changes nothing', async () => {
  const register = registerOf(company());
  await register.addField('Size', 'list', ['Small']);
  await register.addField('Staff', 'number');
  const { errors } = ok(
    await register.import(['Name,Size,Staff', 'Acme,small,3', 'Bolt,Huge,many']),
  );
  expect(errors).toMatchObject([
    { row: 3, column: 'Size' },
    { row: 3, column: 'Staff' },
  ]);
  expect(await register.names()).toEqual(['Acme']);
});

test('one service replaces another only while nothing else is known of it', async () => {
  const register = registerOf(company());
  const servicesAfter = async (...lines) => {
    ok(await register.import(['Name,Service,Data location', ...lines]));
    return (await register.list())[0].services.map(({ name }) => name);
  };
  await servicesAfter('Acme,Mail,');
  expect(await servicesAfter('Acme,Email,EU')).toEqual(['Email']);
  expect(await servicesAfter('Acme,Hosting,')).toEqual(['Email', 'Hosting']);
});

describe('what a file leaves in doubt', () => {
  const read = (lines, choices = {}) => readList(Buffer.from(lines.join('\n')), choices);

  test('a guess that a cell contradicts costs no row, unless it was chosen', () => {
    const lines = ['Name,Contract end', 'Acme,2030-01-31', 'Bolt,ask Kim'];
    expect(read(lines)).toMatchObject({
      errors: [],
      ignoredColumns: ['Contract end'],
      fileWarnings: [{ message: expect.stringMatching(/"Contract end" is not read .* row 3/) }],
    });
    const mapping = { name: 'Name', agreementEnd: 'Contract end' };
    expect(read(lines, { mapping }).errors).toMatchObject([{ row: 3 }]);
  });

  test('a stray full stop or decimal zero changes no meaning', () => {
    expect(read(['Name,Status,Notice (days)', 'Acme,Terminated.,60.0']).companies).toMatchObject([
      [{ values: { lifecycle: 'offboarded', noticePeriod: '60 days' } }],
    ]);
  });

  test('a number that reads both ways is named, and settled by a choice', () => {
    const [lines, customFields] = [['Name;Spend', 'Acme;12.500'], { Spend: 'number' }];
    expect(read(lines, { customFields })).toMatchObject({
      companies: [[{ custom: [12.5] }]],
      fileWarnings: [{ message: expect.stringContaining('12.500') }],
    });
    expect(read(lines, { customFields, decimalMark: 'comma' }).companies).toMatchObject([
      [{ custom: [12500] }],
    ]);
  });
});
