import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { renderInSlice } from '../testing';
import { Dialog } from './Dialog';

function Finishing({ fate }) {
  const [step, setStep] = useState('open');
  return (
    <main>
      <h1>A file</h1>
      {(step !== 'finished' || fate === 'is disabled') && (
        <button disabled={step === 'finished'} onClick={() => setStep('asking')}>
          Finish
        </button>
      )}
      <Dialog open={step === 'asking'} title="Finish?" onClose={() => setStep('finished')} />
    </main>
  );
}

test.each(['has gone', 'is disabled'])(
  'when the button that opened it %s, the focus returns to the page',
  async (fate) => {
    const { user } = renderInSlice(<Finishing fate={fate} />);
    await user.click(screen.getByText('Finish'));
    await user.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByText('A file')).toHaveFocus());
  },
);
