// Just enough of the zip format to read one small entry. Every read has a fixed upper bound, and
// an archive that contradicts itself has no entries.
import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import type { Bytes } from './bytes';

const endSignature = Buffer.from('PK\x05\x06', 'latin1');
const endLength = 22;
const entrySignature = 0x02014b50;
const entryLength = 46;
const localHeaderLength = 30;
const maxReadBytes = 1 << 20;
/** A 32-bit field with this value has its real one in a zip64 record. */
const inZip64 = 0xffffffff;

const readUInt64 = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));

async function readDirectory(file: Bytes): Promise<Buffer | undefined> {
  const tailLength = Math.min(file.size, maxReadBytes);
  const tail = await file.read(file.size - tailLength, tailLength);
  const end = tail.lastIndexOf(endSignature);
  if (end < 0 || end + endLength > tail.length) return undefined;

  let [length, position] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  if ((length === inZip64 || position === inZip64) && end >= 20) {
    const record = await file.read(readUInt64(tail, end - 12), 56);
    if (record.length < 56) return undefined;
    [length, position] = [readUInt64(record, 40), readUInt64(record, 48)];
  }
  return file.read(position, Math.min(length, maxReadBytes));
}

function describeEntry(header: Buffer, extra: Buffer) {
  const fields = [24, 20, 42].map((at) => header.readUInt32LE(at));
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    let next = at + 4;
    for (const [index, value] of fields.entries()) {
      if (value !== inZip64 || next + 8 > extra.length) continue;
      fields[index] = readUInt64(extra, next);
      next += 8;
    }
  }
  const [, storedSize = 0, position = 0] = fields;
  return { isCompressed: header.readUInt16LE(10) !== 0, storedSize, position };
}

function findEntry(directory: Buffer, name: string) {
  let at = 0;
  while (at + entryLength <= directory.length && directory.readUInt32LE(at) === entrySignature) {
    const nameEnd = at + entryLength + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const entryName = directory.toString('latin1', at + entryLength, nameEnd);
    if (entryName.toLowerCase() === name.toLowerCase()) {
      return describeEntry(directory.subarray(at), directory.subarray(nameEnd, extraEnd));
    }
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return undefined;
}

/** Undefined if the entry is missing, damaged or over a megabyte. */
export async function readZipEntry(file: Bytes, name: string): Promise<Buffer | undefined> {
  const directory = await readDirectory(file);
  const entry = directory && findEntry(directory, name);
  if (!entry || entry.storedSize > maxReadBytes) return undefined;

  const header = await file.read(entry.position, localHeaderLength);
  if (header.length < localHeaderLength) return undefined;
  const start =
    entry.position + localHeaderLength + header.readUInt16LE(26) + header.readUInt16LE(28);
  const stored = await file.read(start, entry.storedSize);
  if (!entry.isCompressed) return stored;
  return promisify(inflateRaw)(stored, { maxOutputLength: maxReadBytes }).catch(() => undefined);
}
