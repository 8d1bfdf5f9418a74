import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { colors, createTypesetter, type Line, type Passage } from './typesetter';

// A4, in points.
const [left, width, top, bottom] = [48, 499, 48, 782];
const gutter = 10;
const padding = 4;

type Cells = Passage[][];

const heightOf = (lines: Line[]) => lines.reduce((sum, { height }) => sum + height, 0);

/** A document that is written from top to bottom, and begins a new page as each one fills. */
export class Pages {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly type: ReturnType<typeof createTypesetter>;
  private y = top;
  /** Headings wait for what they head, so that they go on its page. */
  private leads: { height: number; draw: () => void }[] = [];

  constructor(info: PDFKit.DocumentInfo) {
    this.pdf = new PDFDocument({
      size: 'A4',
      margin: 0,
      // None by default: PDFKit would look for Helvetica's measurements beside its own source.
      font: '',
      bufferPages: true,
      lang: 'en',
      displayTitle: true,
      info: { ...info, Creator: 'Attestry' },
    });
    this.type = createTypesetter(this.pdf);
  }

  skip(points: number) {
    this.y += points;
  }

  write(passages: Passage[]) {
    this.row([100], [passages], { ruled: false });
  }

  /** `room` keeps that many points below it on the same page. */
  heading(text: string, room?: number) {
    this.lead(14, { text, bold: true, size: 12, color: colors.brand }, () =>
      this.pdf.outline.addItem(text),
    );
    if (room) this.keepTogether(room);
  }

  subheading(text: string) {
    this.lead(10, { text, bold: true, size: 10 });
  }

  facts(facts: [label: string, value: Passage[]][]) {
    for (const [text, value] of facts) this.row([24, 76], [[{ text, color: colors.muted }], value]);
  }

  /** `columns` gives each header its share of the width, in percent. It repeats on each page. */
  table(columns: Record<string, number>, rows: Cells[]) {
    if (rows.length === 0) return;
    const shares = Object.values(columns);
    const headers = Object.keys(columns).map((text) => [
      { text, size: 7.5, bold: true, color: colors.muted },
    ]);
    const writeHeader = () => this.row(shares, headers);

    const height = Math.max(...this.columnsOf(shares, headers).map(({ lines }) => heightOf(lines)));
    this.leads.push({ height: height + 2 * padding, draw: writeHeader });
    for (const cells of rows) this.row(shares, cells, { onNewPage: writeHeader });
  }

  bar(label: string, percent: number | null) {
    const lines = this.type.wrap([{ text: label }], width * 0.42);
    this.keepTogether(heightOf(lines));
    const [x, y, length] = [left + width * 0.45, this.y + 4, width * 0.4];
    this.pdf.rect(x, y, length, 5).fill(colors.track);
    if (percent) this.pdf.rect(x, y, (length * percent) / 100, 5).fill(colors.brand);

    this.alignRight({ text: percent === null ? 'Not scored' : `${percent}%` }, this.y);
    this.y = this.drawWhatFits(lines, left) + 2;
  }

  /** Numbers the pages, and returns the file. */
  finish(footer: string): Promise<Buffer> {
    this.keepTogether(0);
    const { count } = this.pdf.bufferedPageRange();
    const style = { size: 7.5, color: colors.muted };
    const [line] = this.type.wrap([{ text: footer, ...style }], width * 0.8);

    for (let page = 0; page < count; page++) {
      this.pdf.switchToPage(page);
      if (line) this.type.draw({ ...line, direction: 'ltr' }, left, bottom + 18);
      this.alignRight({ text: `Page ${page + 1} of ${count}`, ...style }, bottom + 18);
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private alignRight(passage: Passage, y: number) {
    const [line] = this.type.wrap([passage], width);
    if (line) this.type.draw(line, left + width - this.type.widthOf(line.text, line), y);
  }

  private turnPage() {
    this.pdf.addPage();
    this.y = top;
  }

  private lead(space: number, passage: Passage, onDrawn?: () => void) {
    const draw = () => {
      this.skip(space);
      this.write([passage]);
      onDrawn?.();
    };
    this.leads.push({ height: space + heightOf(this.type.wrap([passage], width)) + padding, draw });
  }

  /** Draws the waiting headings where `height` fits below them. */
  private keepTogether(height: number, onNewPage?: () => void) {
    const leads = this.leads.splice(0);
    if (this.y + leads.reduce((sum, lead) => sum + lead.height, height) > bottom) {
      this.turnPage();
      if (leads.length === 0) onNewPage?.();
    }
    for (const { draw } of leads) draw();
  }

  private columnsOf(shares: number[], cells: Cells) {
    let edge = left;
    return shares.map((share, index) => {
      const x = edge;
      edge += (width * share) / 100;
      const room = edge - x - (index < shares.length - 1 ? gutter : 0);
      return { x, lines: this.type.wrap(cells[index] ?? [], room) };
    });
  }

  /** Takes from `lines` those that it draws, and returns where they end. */
  private drawWhatFits(lines: Line[], x: number) {
    let y = this.y;
    for (let line = lines[0]; line && y + line.height <= bottom; line = lines[0]) {
      this.type.draw(line, x, y);
      y += line.height;
      lines.shift();
    }
    return y;
  }

  /** A short row moves to the next page whole. A long one runs on over as many as it needs. */
  private row(
    shares: number[],
    cells: Cells,
    options: { ruled?: boolean; onNewPage?: () => void } = {},
  ) {
    const { ruled = true, onNewPage } = options;
    const columns = this.columnsOf(shares, cells);
    const height = Math.max(...columns.map(({ lines }) => heightOf(lines)));

    this.keepTogether(padding + (height > 200 ? 60 : height), onNewPage);
    for (;;) {
      this.skip(ruled ? padding : 0);
      this.y = Math.max(...columns.map(({ x, lines }) => this.drawWhatFits(lines, x)));
      if (columns.every(({ lines }) => lines.length === 0)) break;
      this.turnPage();
      onNewPage?.();
    }

    this.skip(padding);
    if (ruled)
      this.pdf
        .moveTo(left, this.y)
        .lineTo(left + width, this.y)
        .lineWidth(0.5)
        .stroke(colors.rule);
  }
}
