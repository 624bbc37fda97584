import { inflateRawSync, type Zlib } from 'node:zlib';

const FLAGS = { headerCrc: 2, extra: 4, name: 8, comment: 16 };
const FIXED_HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const MAX_MEMBERS = 100;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Length of a member's header (RFC 1952, 2.3). */
function getHeaderLength(member: Uint8Array): number {
  const flags = member[3] ?? 0;
  let length = FIXED_HEADER_BYTES;
  if (flags & FLAGS.extra) length += 2 + (member[length] ?? 0) + 256 * (member[length + 1] ?? 0);
  if (flags & FLAGS.name) length = member.indexOf(0, length) + 1;
  if (flags & FLAGS.comment) length = member.indexOf(0, length) + 1;
  return length + (flags & FLAGS.headerCrc ? 2 : 0);
}

/**
 * Removes what follows the last gzip member, such as a cache plugin's HTML comment. Browsers ignore it, but
 * Node's `gunzip` parses it as another member and fails. Checksums are not verified here. Throws zlib's error
 * if a member is invalid or the output exceeds `maxOutputLength`.
 */
export function trimGzipTrailingBytes(bytes: Uint8Array, maxOutputLength: number): Uint8Array {
  let end = 0;
  let outputLength = 0;
  for (let memberCount = 0; isGzip(bytes.subarray(end)); memberCount++) {
    if (memberCount === MAX_MEMBERS || outputLength >= maxOutputLength) return bytes;
    end += getHeaderLength(bytes.subarray(end));
    // @types/node does not model the return value under `info: true`.
    const { buffer, engine } = inflateRawSync(bytes.subarray(end), {
      info: true,
      maxOutputLength,
    }) as unknown as { buffer: Buffer; engine: Zlib };
    outputLength += buffer.length;
    end += engine.bytesWritten + TRAILER_BYTES;
  }
  return end === 0 ? bytes : bytes.subarray(0, end);
}
