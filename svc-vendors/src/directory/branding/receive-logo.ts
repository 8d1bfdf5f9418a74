import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import {
  inSubprocess,
  invalidField,
  readMultipart,
  seconds,
  unsupportedType,
} from '@attestry/service-kit';
import type { redrawLogo } from './redraw-logo.worker';

const redraw = inSubprocess<typeof redrawLogo>(
  new URL('./redraw-logo.worker.ts', import.meta.url),
  {
    milliseconds: seconds(20),
    megabytes: 256,
    refusal: 'This image has too many pixels. Please save it smaller, and try again.',
  },
);

/** The request's image, drawn again, so that nothing else in the file is ever served. */
export async function receiveLogo(request: IncomingMessage): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  await readMultipart(request, {
    async fill(content) {
      bytes = await buffer(content);
    },
  });
  if (bytes.length === 0) throw invalidField('file', 'Choose a PNG or JPEG image.');

  const png = await redraw(bytes);
  if (!png) throw unsupportedType('This file could not be read as a PNG or JPEG image.');
  return Buffer.from(png);
}
