import { serveTask } from '@attestry/service-kit/worker';
import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { methods as resizing } from '@jimp/plugin-resize';

const Image = createJimp({ formats: [png, jpeg], plugins: [resizing] });
const longestSide = 256;

/** A small PNG of the pixels alone, upright. Null if the bytes are not a whole PNG or JPEG. */
export async function redrawLogo(bytes: Uint8Array) {
  const image = await Image.fromBuffer(Buffer.from(bytes)).catch(() => null);
  if (!image) return null;

  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  if (scale < 1) image.resize({ w: scaled(image.width), h: scaled(image.height) });
  return image.getBuffer('image/png');
}

serveTask(redrawLogo);
