import { renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { questionnaire } from '../testing/questionnaire';
import { ScaleExplainer } from './ScaleExplainer';

test("explains a scale on request, with the server's own thresholds", async () => {
  const { user } = renderInSlice(<ScaleExplainer scale={questionnaire.scale} />);

  await user.click(screen.getByRole('button', { name: 'How is this scored?' }));

  expect(screen.getByText('The mean of the points.')).toBeVisible();
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Grade A80+',
    'Grade Funder 80',
  ]);
  expect(screen.getByText('Risk: Low 60+, High under 60.')).toBeVisible();
});
