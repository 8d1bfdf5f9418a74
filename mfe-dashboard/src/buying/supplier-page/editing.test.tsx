import { fakeApi, paged } from '@attestry/ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { AgreementDialog } from '../agreements/AgreementDialog';
import { ContactsCard } from '../supplier-contacts/ContactsCard';
import { ServicesCard } from '../supplier-services/ServicesCard';
import { open, supplierWith, writesIn } from '../testing/supplier';
import { DetailsCard } from './DetailsCard';

const rubric = {
  questions: [
    {
      id: 'data',
      question: 'What data?',
      options: [
        { id: 'none', label: 'None', tier: 'low' },
        { id: 'health', label: 'Health', tier: 'critical' },
      ],
    },
  ],
};

const fields = [
  { id: 'spend', label: 'Spend', type: 'number', options: [] },
  { id: 'unit', label: 'Unit', type: 'list', options: ['IT', 'HR'] },
  { id: 'sso', label: 'SSO', type: 'yes_no', options: [] },
];

const mail = {
  name: 'Mail',
  tier: 'low',
  proposedTier: 'low',
  tierReason: null,
  owner: null,
  dataKinds: ['Logs', 'Credentials'],
  dataLocation: null,
  answers: { data: 'none' },
};

/** `stored` is what the service holds by now, which a colleague may have changed. */
function serve(stored) {
  const calls = fakeApi({
    'GET /api/suppliers/rubric': rubric,
    'GET /api/suppliers/fields': fields,
    'GET /api/team/members': () => paged([]),
    'GET /api/suppliers/:supplierId': supplierWith(stored),
    'PATCH /api/suppliers/:supplierId': {},
    'POST /api/suppliers/:supplierId/agreements': {},
  });
  return async () => {
    await waitFor(() => expect(writesIn(calls)).toHaveLength(1));
    return writesIn(calls)[0];
  };
}

describe('a service', () => {
  const openCard = () => open(<ServicesCard supplier={supplierWith({ services: [mail] })} />);

  test('needs a reason for a tier that the rubric does not propose', async () => {
    const written = serve({ services: [mail] });
    const { press, choose, fill } = openCard();
    await press('Add a Service');
    await fill('Service', 'Clinic');
    await choose('What data?', 'Health');
    expect(screen.getByLabelText('Tier')).toHaveDisplayValue('As proposed: Critical');

    await choose('Tier', 'High');
    await press('Add Service');
    await screen.findByText('Say why the proposed tier does not fit');
    await fill('Reason for this tier', 'Anonymised');
    await press('Add Service');
    expect((await written()).services).toMatchObject([
      mail,
      { name: 'Clinic', tier: 'high', tierReason: 'Anonymised', answers: { data: 'health' } },
    ]);
  });

  test("follows its new answers, and keeps a colleague's changes", async () => {
    const written = serve({
      services: [
        { ...mail, owner: 'Kim' },
        { ...mail, name: 'Fax' },
      ],
    });
    const { press, choose } = openCard();
    await press('Edit Mail');
    await choose('What data?', 'Health');
    await press('Save');
    expect((await written()).services).toMatchObject([
      { owner: 'Kim', tier: null, answers: { data: 'health' }, dataKinds: mail.dataKinds },
      { name: 'Fax' },
    ]);
  });

  test('is not brought back once a colleague has deleted it', async () => {
    serve({ services: [] });
    const { press } = openCard();
    await press('Edit Mail');
    await press('Save');
    expect(await screen.findByRole('alert')).toHaveTextContent('changed or removed this service');
  });
});

test('the main contact changes places with another', async () => {
  const max = { name: 'Max', email: 'max@acme.test', role: null, phone: null };
  const contacts = { contactName: 'Sam', contactPhone: '123', otherContacts: [max] };
  const written = serve(contacts);
  const { press } = open(<ContactsCard supplier={supplierWith(contacts)} />);
  await press('Make Main: Max');
  await press('Make Main');
  expect(await written()).toEqual({
    contactName: 'Max',
    contactEmail: 'max@acme.test',
    contactRole: null,
    contactPhone: null,
    otherContacts: [{ name: 'Sam', email: null, role: null, phone: '123' }],
  });
});

test('only the custom values that were changed are sent, each as its type', async () => {
  const written = serve();
  const supplier = supplierWith({ custom: { unit: 'IT' } });
  const { press, choose, fill } = open(<DetailsCard supplier={supplier} />);
  await press('Edit');
  await fill(/^Spend/, '1,200');
  await choose(/^SSO/, 'No');
  await press('Save');
  await screen.findByText('Write a number, as 1234.5');
  await fill(/^Spend/, '0');
  await press('Save');
  expect(await written()).toEqual({ custom: { spend: 0, sso: false } });
});

test('an agreement keeps what is not known apart from zero and no', async () => {
  const written = serve();
  const { press, fill } = open(<AgreementDialog supplierId="acme" onClose={() => {}} />);
  await fill('Title', 'Terms');
  await fill(/^Notice period/, '0');
  await press('Add Agreement');
  expect(await written()).toMatchObject({ noticePeriod: 0, renewalMonths: null, dpaSigned: null });
});
