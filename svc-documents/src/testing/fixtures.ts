import { deflateRawSync } from 'node:zlib';

export const pdf = (text = 'policy') =>
  Buffer.from(`%PDF-1.7\n1 0 obj\n(${text})\nendobj\ntrailer\n<< /Root 1 0 R >>\n%%EOF\n`);

export const paddedPdf = (size) => Buffer.concat([pdf(), Buffer.alloc(size - pdf().length, '\n')]);

export const png = () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Little-endian numbers, each given as `[width in bytes, value]`. */
const pack = (...fields) =>
  Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, width);
    }),
  );

export function zip(entries, { compress = true, zip64 = false } = {}) {
  const [body, directory] = [[], []];
  const narrow = (value) => [4, zip64 ? 0xffffffff : value];
  let position = 0;
  for (const [path, content] of Object.entries(entries)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const stored = compress ? deflateRawSync(bytes) : bytes;
    const how = pack([2, 20], [2, 0], [2, compress ? 8 : 0], [4, 0], [4, crc32(bytes)]);
    const sizes = pack([4, stored.length], [4, bytes.length], [2, name.length], [2, 0]);
    const local = Buffer.concat([pack([4, 0x04034b50]), how, sizes, name, stored]);
    const wide = pack([2, 1], [2, 24], [8, bytes.length], [8, stored.length], [8, position]);
    const extra = zip64 ? wide : Buffer.alloc(0);
    directory.push(
      pack([4, 0x02014b50], [2, 20]),
      how,
      pack(narrow(stored.length), narrow(bytes.length), [2, name.length], [2, extra.length]),
      pack([6, 0], [4, 0], narrow(position)),
      name,
      extra,
    );
    body.push(local);
    position += local.length;
  }

  const [count, length] = [body.length, Buffer.concat(directory).length];
  const wideEnd = [
    pack([4, 0x06064b50], [8, 44], [4, 0], [8, 0], [8, count], [8, count]),
    pack([8, length], [8, position], [4, 0x07064b50], [4, 0], [8, position + length], [4, 1]),
  ];
  const end = pack([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, length], narrow(position));
  return Buffer.concat([...body, ...directory, ...(zip64 ? wideEnd : []), end, pack([2, 0])]);
}

export const officePackage = (mainType, entries = {}, options = {}) =>
  zip(
    {
      ...entries,
      '[Content_Types].xml': `<Types><Override PartName="/main.xml" ContentType="application/${mainType}.main+xml"/></Types>`,
    },
    options,
  );

export const wordDocument = (entries = {}, options = {}) =>
  officePackage(
    'vnd.openxmlformats-officedocument.wordprocessingml.document',
    { 'word/document.xml': '<document/>', ...entries },
    options,
  );

/**
 * A compound file with these top-level streams, and `embedded` ones inside a storage. Its
 * directory begins at `firstSector`; past sector 13,951 the header alone no longer leads there.
 */
export function compoundFile(streams, { embedded = [], firstSector = 3 } = {}) {
  const [none, endOfChain] = [0xffffffff, 0xfffffffe];
  const siblings = (names, first, last) =>
    names.map((name, index) => ({
      name,
      type: 2,
      right: index + 1 < names.length ? first + index + 1 : last,
    }));
  const storage = streams.length + 1;
  const entries = [
    { name: 'Root Entry', type: 5, child: 1 },
    ...siblings(streams, 1, storage),
    { name: 'ObjectPool', type: 1, child: embedded.length ? storage + 1 : none },
    ...siblings(embedded, storage + 1, none),
  ];
  const sectors = Math.ceil(entries.length / 4);
  const startOf = (sector) => (sector + 1) * 512;
  const file = Buffer.alloc(startOf(firstSector + sectors));

  // Sector 0 is the one table sector in use, and sector 1 goes on with the list of table sectors.
  file.write('d0cf11e0a1b11ae1', 'hex');
  file.writeUInt16LE(9, 30);
  file.writeUInt32LE(firstSector, 48);
  file.writeUInt32LE(1, 68);
  file.fill(0xff, 76, startOf(2));
  const table = Math.floor(firstSector / 128);
  file.writeUInt32LE(0, table < 109 ? 76 + table * 4 : startOf(1) + (table - 109) * 4);
  for (let sector = firstSector; sector < firstSector + sectors; sector++) {
    const next = sector + 1 < firstSector + sectors ? sector + 1 : endOfChain;
    file.writeUInt32LE(next, startOf(0) + (sector % 128) * 4);
  }

  entries.forEach(({ name, type, right = none, child = none }, index) => {
    const at = startOf(firstSector) + index * 128;
    file.write(name, at, 'utf16le');
    const links = pack([2, name.length * 2 + 2], [2, type], [4, none], [4, right], [4, child]);
    links.copy(file, at + 64);
  });
  return file;
}
