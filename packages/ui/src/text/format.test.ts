import { formatFileSize, plural, today } from './format';

describe.each(['America/Los_Angeles', 'Europe/London', 'Pacific/Auckland'])('in %s', (timeZone) => {
  let formatDate, formatMonth;
  beforeEach(async () => {
    const InZone = Intl.DateTimeFormat;
    jest
      .spyOn(Intl, 'DateTimeFormat')
      .mockImplementation(
        (locale, options) =>
          new InZone(locale, { ...options, timeZone: options.timeZone ?? timeZone }),
      );
    // Afresh, since it keeps its formatters.
    await jest.isolateModulesAsync(async () => {
      ({ formatDate, formatMonth } = await import('./format'));
    });
  });
  afterEach(() => jest.restoreAllMocks());

  test('a calendar date reads as written', () => {
    expect(formatDate('2027-03-01')).toBe('Mar 1, 2027');
    expect(formatMonth('2027-03-01')).toBe('Mar 2027');
  });

  test('an instant falls on the local day', () => {
    const day = timeZone === 'America/Los_Angeles' ? 'Feb 28, 2027' : 'Mar 1, 2027';
    expect(formatDate('2027-03-01T02:00:00Z')).toBe(day);
  });
});

test("today is on the person's calendar, not on UTC's", () => {
  const lateInLosAngeles = new Date('2027-03-02T07:30:00Z');
  lateInLosAngeles.getTimezoneOffset = () => 480;

  expect(today(lateInLosAngeles)).toBe('2027-03-01');
});

test('sizes are in kilobytes, and counts agree with their noun', () => {
  expect([0, 1, 1536, 10_485_760].map(formatFileSize)).toEqual([
    '0 KB',
    '1 KB',
    '2 KB',
    '10,240 KB',
  ]);
  expect([0, 1, 1200].map((count) => plural(count, 'view'))).toEqual([
    '0 views',
    '1 view',
    '1,200 views',
  ]);
});
