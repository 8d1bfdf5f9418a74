import { renderInSlice } from '@attestry/ui/testing';
import { screen, within } from '@testing-library/react';
import { questionnaire } from '../testing/questionnaire';
import { QuestionList } from './QuestionList';

test('shows every question with its own answer and evidence, and reports one change', async () => {
  const onChange = jest.fn();
  const { user } = renderInSlice(
    <QuestionList
      questionnaire={questionnaire}
      answers={{ 1: { value: 'Yes' }, 3: { value: 'No', comment: 'Planned' } }}
      onChange={onChange}
      evidence={({ id }) => <button>Attach to {id}</button>}
    />,
  );
  const option = (question, name) =>
    within(screen.getByRole('radiogroup', { name: question })).getByRole('radio', { name });

  expect(option('Control 1?', 'Yes')).toBeChecked();
  expect(option('Control 3?', 'No')).toBeChecked();
  expect(screen.getAllByRole('button', { name: /Attach to/ })).toHaveLength(4);

  await user.click(option('Control 3?', 'Mostly'));
  expect(onChange.mock.calls).toEqual([
    [expect.objectContaining({ id: 3 }), { value: 'Mostly', comment: 'Planned' }],
  ]);
});
