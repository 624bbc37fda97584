import { inflateRawSync } from 'node:zlib';

/** Returns the text of each file in a ZIP whose local headers contain the sizes, as in the app's DOCX output. */
export function unzip(bytes: ArrayBuffer) {
  const zip = Buffer.from(bytes);
  const files = new Map<string, string>();
  for (let offset = 0; zip.readUInt32LE(offset) === 0x04034b50;) {
    const nameEnd = offset + 30 + zip.readUInt16LE(offset + 26);
    const start = nameEnd + zip.readUInt16LE(offset + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(offset + 18));
    const isDeflated = zip.readUInt16LE(offset + 8) === 8;
    files.set(zip.toString('utf8', offset + 30, nameEnd), String(isDeflated ? inflateRawSync(data) : data));
    offset = start + data.length;
  }
  return files;
}
