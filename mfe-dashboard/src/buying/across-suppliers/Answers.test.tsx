import { fakeApi, paged } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open } from '../testing/supplier';
import { Answers } from './Answers';

const row = { supplierId: 'acme', supplierName: 'Acme', tier: 'high', assessmentId: 'one' };

function serve() {
  fakeApi({
    'GET /api/questionnaires': () => paged([{ id: 'theirs', name: 'Their file', version: 1 }]),
    'GET /api/questionnaires/:questionnaireId': {
      domains: [{ id: 'all', questions: [{ id: 1, question: 'Is it locked?', options: [] }] }],
    },
    'GET /api/suppliers/answers': ({ query }) => {
      const answered = { ...row, value: 'Yes', tone: 'positive', answeredAt: '2021-03-31' };
      const rows = query.questionnaireId === 'theirs' ? [answered] : [];
      return { total: rows.length, mostAnsweredId: 'theirs', counts: [], rows };
    },
  });
}

test('it opens on the questionnaire that most have answered, and lets another be chosen', async () => {
  serve();
  const { choose } = open(<Answers />);
  await screen.findByRole('link', { name: 'Acme' });
  expect(screen.getByLabelText('Questionnaire').value).toBe('theirs');

  await choose('Questionnaire', 'Security Assessment');
  await screen.findByText('No supplier here has answered this questionnaire');
});
