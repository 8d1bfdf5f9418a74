import { renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { useState } from 'react';
import { questionnaire } from '../testing/questionnaire';
import { QuestionStep } from './QuestionStep';

function OptionalNumber() {
  const [answer, setAnswer] = useState();
  const [isAway, setAway] = useState(false);
  if (isAway) return <button onClick={() => setAway(false)}>Return</button>;
  return (
    <QuestionStep
      question={{ ...questionnaire.domains[0].questions[0], kind: 'number', optional: true }}
      options={questionnaire.options}
      answer={answer}
      onChange={setAnswer}
      onPrevious={() => setAway(true)}
      onNext={() => setAway(true)}
    />
  );
}

test('an optional number that cannot be read is kept, and holds Next until it is cleared', async () => {
  const { user } = renderInSlice(<OptionalNumber />);
  const box = () => screen.getByLabelText('Your answer');
  const button = (name) => screen.getByRole('button', { name });

  await user.click(box());
  await user.paste('1,250');
  await user.click(button('Previous'));
  await user.click(button('Return'));
  expect(box()).toHaveValue('1,250');
  expect(box()).toBeInvalid();
  expect(button('Next')).toBeDisabled();

  await user.clear(box());
  await user.click(button('Next'));
  expect(button('Return')).toBeVisible();
});
