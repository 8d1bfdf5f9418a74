import { fakeApi } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open } from '../../buying/testing/supplier';
import { ReviewSection } from './ReviewSection';

test.each([
  [{ status: 'pending' }, true],
  [{ status: 'draft' }, false],
  [{ status: 'pending', reviewNote: 'Taken down.' }, false],
])('the last step of %j says that it has been sent: %s', (vendor, isSent) => {
  fakeApi({});
  open(<ReviewSection vendor={{ approved: false, ...vendor }} score={{}} />);
  expect(screen.queryByText('Your profile has been sent for review') !== null).toBe(isSent);
});
