import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { renderInSlice } from '../testing';
import { Dialog } from './Dialog';

function Finishing() {
  const [step, setStep] = useState('open');
  return (
    <main>
      <h1>A file</h1>
      {step !== 'finished' && <button onClick={() => setStep('asking')}>Finish</button>}
      <Dialog open={step === 'asking'} title="Finish?" onClose={() => setStep('finished')} />
    </main>
  );
}

test('when the button that opened it has gone, the focus returns to the page', async () => {
  const { user } = renderInSlice(<Finishing />);
  await user.click(screen.getByText('Finish'));
  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.getByText('A file')).toHaveFocus());
});
