import {
  degrees,
  grayscale,
  PDFDocument,
  StandardFonts,
  type PDFFont,
  type PDFPage,
} from '@cantoo/pdf-lib';

export type Obstacle = 'protected' | 'signed' | 'unreadable';
export type Stamped = { copy: Uint8Array } | { obstacle: Obstacle };

interface Request {
  bytes: Uint8Array;
  reader: string;
  date: string;
}

// A signature says which bytes it covers, so it can lie in no compressed stream.
const signature = /\/ByteRange\s*\[\s*\d/;

/** Draws in the page as it is shown, whatever its rotation and the origin of its box. */
function asShown(page: PDFPage, font: PDFFont) {
  const box = page.getCropBox();
  const turn = ((page.getRotation().angle % 360) + 360) % 360;
  const [width, height] = turn % 180 === 0 ? [box.width, box.height] : [box.height, box.width];
  const toPage = (x: number, y: number): [number, number] => {
    if (turn === 90) return [box.width - y, x];
    if (turn === 180) return [box.width - x, box.height - y];
    return turn === 270 ? [y, box.height - x] : [x, y];
  };

  /** Centred across the page and on `middle`, as large as `room` and `largest` allow. */
  function write(
    text: string,
    look: { middle: number; angle: number; room: number; largest: number; opacity: number },
  ) {
    const size = Math.min(look.largest, look.room / font.widthOfTextAtSize(text, 1));
    const half = font.widthOfTextAtSize(text, size) / 2;
    const [x, y] = toPage(
      width / 2 - half * Math.cos(look.angle),
      look.middle - half * Math.sin(look.angle),
    );
    page.drawText(text, {
      font,
      size,
      x: box.x + x,
      y: box.y + y,
      rotate: degrees(turn + (look.angle * 180) / Math.PI),
      color: grayscale(0.45),
      opacity: look.opacity,
    });
  }

  return { width, height, write };
}

/** A copy with the reader and the date across each page and at its foot. */
export async function stamp({ bytes, reader, date }: Request): Promise<Stamped> {
  if (signature.test(Buffer.from(bytes).toString('latin1'))) return { obstacle: 'signed' };

  try {
    const options = { ignoreEncryption: true, updateMetadata: false, throwOnInvalidObject: true };
    const pdf = await PDFDocument.load(bytes, options);
    if (pdf.isEncrypted) return { obstacle: 'protected' };
    if (pdf.getPageCount() === 0) return { obstacle: 'unreadable' };

    const font = await pdf.embedFont(StandardFonts.Helvetica);
    const name = reader.replace(/[^ -~]/g, '?');
    for (const page of pdf.getPages()) {
      const { width, height, write } = asShown(page, font);
      const across = { angle: Math.atan2(height, width), room: 0.75 * Math.hypot(width, height) };
      write(`${name}  ${date}`, { ...across, middle: height / 2, largest: 44, opacity: 0.16 });
      const footer = `Shared in confidence with ${name} on ${date}`;
      write(footer, { angle: 0, room: 0.9 * width, middle: 14, largest: 8, opacity: 1 });
    }
    return { copy: await pdf.save({ addDefaultPage: false, updateFieldAppearances: false }) };
  } catch {
    // An encrypted file's compressed objects cannot be parsed at all.
    return { obstacle: Buffer.from(bytes).includes('/Encrypt') ? 'protected' : 'unreadable' };
  }
}
