import { fakeApi } from '@attestry/ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { open, writesIn } from '../testing/supplier';
import { Rubric } from './Rubric';

const asking = (question) => ({
  questions: [
    {
      id: 'data',
      question,
      options: [
        { id: 'no', label: 'No', tier: 'low' },
        { id: 'yes', label: 'Yes', tier: 'high' },
      ],
    },
  ],
});

test("rewording keeps the ids, and a colleague's rubric is not replaced unasked", async () => {
  let stored = asking('Any data?');
  const calls = fakeApi({
    'GET /api/suppliers/rubric': () => stored,
    'PUT /api/suppliers/rubric': ({ body }) => ({ ...body, retiered: 0 }),
  });
  const { press, fill } = open(<Rubric />);
  await screen.findByDisplayValue('Any data?');
  await fill('Answer 2', 'Some');
  stored = asking('Any personal data?');
  await press('Save Rubric');
  await screen.findByText(/A colleague has changed the rubric/);
  expect(writesIn(calls)).toEqual([]);

  await press('Save Rubric');
  await waitFor(() => expect(writesIn(calls)).toHaveLength(1));
  expect(writesIn(calls)[0].questions).toMatchObject([
    { id: 'data', options: [{ id: 'no' }, { id: 'yes', label: 'Some' }] },
  ]);
});
