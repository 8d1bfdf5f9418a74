import { Readable } from 'node:stream';

/** What the client must do against any clamd that knows `marker` as a signature. */
export function itBehavesAsAScanner(getScanner, marker) {
  const scan = (...chunks) => getScanner()(Readable.from(chunks.map((it) => Buffer.from(it))));

  it('passes a clean file of the largest size', async () => {
    const megabytes = Array.from({ length: 10 }, () => Buffer.alloc(1 << 20, 'clean '));
    expect(await scan(...megabytes)).toEqual({ clean: true });
  });

  it('names a signature that lies across chunks, an empty one among them', async () => {
    expect(await scan('x'.repeat(100_000), marker.slice(0, 9), '', marker.slice(9))).toEqual({
      clean: false,
      signature: 'Attestry.Test.Marker.UNOFFICIAL',
    });
  });

  it('gives no verdict on a file it could not read to the end', async () => {
    async function* breakingOff() {
      yield Buffer.from('clean so far');
      throw new Error('broke off');
    }
    await expect(getScanner()(Readable.from(breakingOff()))).rejects.toThrow();
  });
}
