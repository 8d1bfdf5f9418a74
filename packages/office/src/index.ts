export { parseCsv } from './csv/parse-csv';
export { cellFactsOf, type CellFacts } from './model/cell-facts';
export { maxRows, tooManyRows } from './model/limits';
export * from './model/refusal';
export * from './model/sheet';
export { parseSpreadsheet, parseTables } from './parse';
export { dateOfSerial } from './workbook/dates';
export { wordParagraphs } from './word/paragraphs';
