import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { Button } from './Button';
import { TextButton } from './TextButton';

test.each([
  ['starts work once', { busy: false }, 1],
  ['on a button that starts none counts twice', {}, 2],
])('a double click %s', (_, props, count) => {
  const onClick = jest.fn();
  render(
    <Button {...props} onClick={onClick}>
      Go
    </Button>,
  );
  for (const detail of [1, 2]) fireEvent.click(screen.getByText('Go'), { detail });
  expect(onClick).toHaveBeenCalledTimes(count);
});

test.each([
  ['a button', Button],
  ['a text button', TextButton],
])('%s that its own press disables keeps the focus, and does nothing more', async (_, Pressed) => {
  const onSave = jest.fn();
  function Form() {
    const [isSaved, setSaved] = useState(false);
    return (
      <form onSubmit={(event) => (event.preventDefault(), onSave(), setSaved(true))}>
        <Pressed type="submit" disabled={isSaved}>
          Save
        </Pressed>
        <input />
      </form>
    );
  }
  render(<Form />);
  const [user, save] = [userEvent.setup(), screen.getByText('Save')];
  await user.tab();
  await user.keyboard('{Enter}{Enter} ');
  // A browser takes the focus from an element that has the `disabled` attribute.
  expect(save).not.toHaveAttribute('disabled');
  expect(save).toHaveAttribute('aria-disabled', 'true');
  expect(onSave).toHaveBeenCalledTimes(1);

  await user.tab();
  expect(save).toBeDisabled();
});
