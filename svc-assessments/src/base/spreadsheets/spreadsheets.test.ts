import { orRefusal, parseSpreadsheet } from '@attestry/office';
import childProcess from 'node:child_process';
import { resultOf, spreadsheetReply } from './index';

const cellsOf = (bytes) => parseSpreadsheet(bytes)[0].rows.map(({ cells }) => cells);

test('writing works in a subprocess', async () => {
  const table = { name: 'List', columns: [{ header: 'Name' }], rows: [['Łódź']] };
  const { body, headers } = await spreadsheetReply('Łódź', 'xlsx', [table]);
  expect(headers['Content-Disposition']).toContain("filename*=UTF-8''%C5%81%C3%B3d%C5%BA.xlsx");
  expect(cellsOf(body)).toEqual([['Name'], ['Łódź']]);
});

test('a workbook that is not written in time is a 413 that says what to do', async () => {
  const { fork } = childProcess;
  jest
    .spyOn(childProcess, 'fork')
    .mockImplementationOnce((file, args, options) => fork(file, args, { ...options, timeout: 1 }));
  const table = { name: 'List', columns: [{ header: 'Name' }], rows: [['Acme']] };
  await expect(spreadsheetReply('List', 'xlsx', [table])).rejects.toMatchObject({
    status: 413,
    code: 'too_large',
    message: expect.stringContaining('Export fewer rows, or choose CSV'),
  });
});

test("a worker's refusal becomes an HTTP error", async () => {
  const reading = orRefusal(() => parseSpreadsheet(Buffer.from('%PDF-1.7')));
  await expect(resultOf(Promise.resolve(reading))).rejects.toMatchObject({ status: 415 });
});
