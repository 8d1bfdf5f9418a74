// For routes. A worker imports `parse` and `refusal` by name, so that it loads no server code.
export { readingLimits, readSpreadsheet, resultOf } from './read';
export { receiveSpreadsheet } from './receive';
export { columnLetters, type Merge, type Row, type Sheet } from './sheet';
export type { Cell, SpreadsheetFormat, Table } from './table';
export { attachment, spreadsheetReply } from './write';
