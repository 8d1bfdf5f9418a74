import { fakeApi, paged } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open, supplierWith } from '../buying/testing/supplier';
import { TodaysWork } from './TodaysWork';
import { useWork } from './useWork';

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

test("a file with this person's questions comes first, counts them, and opens on them", async () => {
  const others = [1, 2, 3, 4, 5].map((n) => ({ key: n, kind: 'answer', companyName: `Bank ${n}` }));
  const file = {
    key: 'file',
    kind: 'customer_questionnaire',
    companyName: 'Alder Bank',
    customerQuestionnaireId: 'file-id',
    ownQuestions: 3,
  };
  fakeApi({
    'GET /api/suppliers/today': ({ query }) =>
      paged(query.kind ? [file] : query.side === 'supplier' ? others : []),
    'GET /api/document-requests': () => paged([]),
    'GET /api/vendors/:vendorId/edit-requests': () => paged([]),
  });
  function Loaded() {
    const { data } = useWork();
    return data && <TodaysWork work={data} />;
  }
  open(<Loaded />);

  const [first] = await screen.findAllByRole('listitem');
  expect(first).toHaveTextContent('Alder Bank 3 questions for you');
  expect(screen.getByRole('link', { name: 'Answer Alder Bank' }).href).toMatch(
    /file-id\?show=mine$/,
  );
});
