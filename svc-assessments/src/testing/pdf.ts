import { execFileSync } from 'node:child_process';

/** Each page's text, as PDF.js reads it. In a process of its own, since it is an ES module. */
export function pagesOf(bytes) {
  const script = `
    import { buffer } from 'node:stream/consumers';
    import { extractText } from 'unpdf';
    const { text } = await extractText(new Uint8Array(await buffer(process.stdin)));
    console.log(JSON.stringify(text));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: __dirname,
    input: bytes,
  });
  return JSON.parse(printed.toString().trim().split('\n').at(-1));
}
