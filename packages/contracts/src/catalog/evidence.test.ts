import { currencyOf, currentUntil, evidenceScoreAt } from './evidence';

const uploadedAt = new Date('2026-03-10T09:00:00Z');

test.each([
  ['its expiry date', '2026-01-15', '2027-06-30', '2027-06-30'],
  ['36 months from issue at most', '2026-01-15', '2099-01-01', '2029-01-15'],
  ['36 months from upload at most', null, '2099-01-01', '2029-03-10'],
  ['12 months from issue', '2025-11-30', null, '2026-11-30'],
  ['12 months from upload', null, null, '2027-03-10'],
  ['the end of a shorter month', '2024-02-29', null, '2025-02-28'],
  ['no later for an issue date that had not come', '2040-01-01', null, '2027-03-11'],
])('a document is current until %s', (name, issueDate, expiryDate, until) => {
  expect(currentUntil({ issueDate, expiryDate, uploadedAt })).toBe(until);
});

test('a document, and the score that rests on it, last until that date has ended everywhere', () => {
  const document = { issueDate: null, expiryDate: '2026-06-30', uploadedAt };
  const steps = [
    { until: '2026-06-30', score: 60 },
    { until: '2026-09-30', score: 20 },
  ];
  const at = (time) => [
    currencyOf(document, new Date(time)).current,
    evidenceScoreAt(90, steps, new Date(time)),
  ];

  expect(at('2026-07-01T11:59:59Z')).toEqual([true, 60]);
  expect(at('2026-07-01T12:00:00Z')).toEqual([false, 20]);
  expect(at('2026-10-01T12:00:00Z')).toEqual([false, 0]);
  expect(evidenceScoreAt(null, steps, uploadedAt)).toBeNull();
});
