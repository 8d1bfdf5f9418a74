// Just enough of Microsoft's Compound File Binary format (MS-CFB) to name what is at its top level.
// Its sectors and entries are linked lists that a damaged file can tie in loops, so each walk
// remembers where it has been.
import type { Bytes } from './bytes';

const headerLength = 512;
const tableSectorsInHeader = 109;
const entryLength = 128;
const streamEntry = 2;
const maxDirectoryBytes = 1 << 20;

const toNumbers = (bytes: Buffer) =>
  Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(index * 4));

async function readDirectory(file: Bytes, header: Buffer): Promise<Buffer> {
  const sectorLength = header.readUInt16LE(30) === 12 ? 4096 : 512;
  const perSector = sectorLength / 4;
  const sectorCount = Math.ceil(file.size / sectorLength) - 1;
  const startOf = (sector: number) => (sector + 1) * sectorLength;
  const readSector = (sector: number) => file.read(startOf(sector), sectorLength);

  // The table of each sector's successor is itself spread over sectors, which this list names.
  const tableSectors = toNumbers(header.subarray(76, 76 + tableSectorsInHeader * 4));
  let more = header.readUInt32LE(68);
  while (more < sectorCount && tableSectors.length * perSector < sectorCount) {
    const listed = toNumbers(await readSector(more));
    if (listed.length < perSector) break;
    more = listed.pop() ?? sectorCount;
    tableSectors.push(...listed);
  }

  async function successorOf(sector: number) {
    const tableSector = tableSectors[Math.floor(sector / perSector)] ?? sectorCount;
    const [next] = toNumbers(await file.read(startOf(tableSector) + (sector % perSector) * 4, 4));
    return next ?? sectorCount;
  }

  const sectors = new Map<number, Buffer>();
  let sector = header.readUInt32LE(48);
  while (sector < sectorCount && !sectors.has(sector)) {
    sectors.set(sector, await readSector(sector));
    if (sectors.size * sectorLength >= maxDirectoryBytes) break;
    sector = await successorOf(sector);
  }
  return Buffer.concat([...sectors.values()]);
}

/** In lower case. Streams of embedded objects, such as a Word file in a workbook, are left out. */
export async function topLevelStreams(file: Bytes): Promise<Set<string>> {
  const names = new Set<string>();
  const header = await file.read(0, headerLength);
  if (header.length < headerLength) return names;
  const directory = await readDirectory(file, header);
  if (directory.length < entryLength) return names;

  // The root entry points at one child, and the others are that child's left and right siblings.
  const children = new Set([directory.readUInt32LE(76)]);
  for (const index of children) {
    const entry = directory.subarray(index * entryLength, (index + 1) * entryLength);
    if (index === 0 || entry.length < entryLength) continue;
    if (entry[66] === streamEntry) {
      const nameLength = Math.min(entry.readUInt16LE(64), 64) - 2;
      names.add(entry.toString('utf16le', 0, nameLength).toLowerCase());
    }
    children.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }
  return names;
}
