import { fakeApi, paged } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open, supplierWith } from '../buying/testing/supplier';
import { TodaysWork } from './TodaysWork';

test('with nothing due, it leads to the suppliers that have no tier', async () => {
  fakeApi({
    'GET /api/vendors/:vendorId/assessment-companies': ({ query }) =>
      paged(query.tier === 'none' ? [supplierWith()] : []),
  });
  const none = { tasks: [], total: 0 };
  open(
    <TodaysWork work={{ asBuyer: none, asSupplier: none, documentRequests: 0, editRequests: 0 }} />,
  );

  await screen.findByText('Nothing is due, but 1 supplier has no tier');
  expect(screen.getByRole('link', { name: 'Set Tiers' }).search).toBe('?tier=none');
});

test("a customer's file says how many questions are this person's, and opens on them", async () => {
  const file = {
    key: 'file',
    kind: 'customer_questionnaire',
    companyName: 'Alder Bank',
    customerQuestionnaireId: 'file-id',
    ownQuestions: 3,
  };
  const [asBuyer, asSupplier] = [
    { tasks: [], total: 0 },
    { tasks: [file], total: 1 },
  ];
  open(<TodaysWork work={{ asBuyer, asSupplier, documentRequests: 0, editRequests: 0 }} />);

  await screen.findByText('3 questions for you');
  expect(screen.getByRole('link', { name: 'Answer Alder Bank' }).href).toMatch(
    /file-id\?show=mine$/,
  );
});
