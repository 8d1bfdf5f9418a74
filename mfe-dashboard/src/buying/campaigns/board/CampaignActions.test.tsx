import { screen } from '@testing-library/react';
import { open } from '../../testing/supplier';
import { CampaignActions } from './CampaignActions';

test('the reminder counts those that it will mail, and says whom it skips', async () => {
  const campaign = { id: 'log4j', counts: [], remindable: 5, remindableNow: 2 };
  await open(<CampaignActions campaign={campaign} />).press('Remind 2 Suppliers');
  expect(screen.getByRole('alertdialog')).toHaveTextContent('skips 3 suppliers');
});
