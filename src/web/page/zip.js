// Puts several files into one download, since browsers block or rename those that come together. They are stored
// as they are, with no date, as most are packed already.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? 0xedb88320 ^ (sum >>> 1) : sum >>> 1;
  return sum;
});

const VERSION = 20;
const NAMES_ARE_UTF8 = 0x800;
const FIRST_DAY = 0x21; // 1 January 1980

/**
 * @param {...[bytes: 2 | 4, value: number]} fields
 */
const littleEndian = (...fields) =>
  Uint8Array.from(
    fields.flatMap(([bytes, value]) =>
      Array.from({ length: bytes }, (_, index) => (value >>> (8 * index)) & 0xff),
    ),
  );

/** @param {File[]} files */
export async function zipOf(files) {
  /** @type {BlobPart[]} */
  const records = [];
  /** @type {BlobPart[]} */
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name);
    const crc = ~new Uint8Array(await file.arrayBuffer()).reduce(
      (sum, byte) => CRC_TABLE[(sum ^ byte) & 0xff] ^ (sum >>> 8),
      ~0,
    );
    const facts = littleEndian(
      [2, VERSION],
      [2, NAMES_ARE_UTF8],
      [2, 0],
      [2, 0],
      [2, FIRST_DAY],
      [4, crc],
      [4, file.size],
      [4, file.size],
      [2, name.length],
      [2, 0],
    );
    const record = new Blob([littleEndian([4, 0x04034b50]), facts, name, file]);
    records.push(record);
    directory.push(
      littleEndian([4, 0x02014b50], [2, VERSION]),
      facts,
      littleEndian([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]),
      name,
    );
    offset += record.size;
  }
  const index = new Blob(directory);
  const end = littleEndian(
    [4, 0x06054b50],
    [2, 0],
    [2, 0],
    [2, files.length],
    [2, files.length],
    [4, index.size],
    [4, offset],
    [2, 0],
  );
  return new Blob([...records, index, end], { type: "application/zip" });
}
