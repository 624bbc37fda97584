import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { ProblemError } from '../../shared/problem.ts';
import { MEGABYTE } from '../../shared/units.ts';
import { trimGzipTrailingBytes } from '../../parsers/gzip.ts';

export const ACCEPT_ENCODING = 'gzip, deflate, br';

type Decoder = (bytes: Buffer, options: { maxOutputLength: number; chunkSize: number }) => Promise<Buffer>;
type SizeProblemCode = 'tooLarge' | 'tooLargeDecompressed';

const exceedsLimit = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';

const gunzipStrictly = promisify(zlib.gunzip);
// Trimming inflates synchronously, so it runs only for a body that failed without it.
const gunzip: Decoder = (bytes, options) =>
  gunzipStrictly(bytes, options).catch((error: unknown) => {
    if (exceedsLimit(error)) throw error;
    return gunzipStrictly(trimGzipTrailingBytes(bytes, options.maxOutputLength), options);
  });

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['br', promisify(zlib.brotliDecompress)],
  // Never requested, but some caches send it regardless of `Accept-Encoding`.
  ['zstd', promisify(zlib.zstdDecompress)],
  // RFC 9110, 8.4.1.2: some servers send `deflate` without its zlib wrapper.
  [
    'deflate',
    (bytes, options) =>
      promisify((bytes[0] ?? 0) % 16 === 8 ? zlib.inflate : zlib.inflateRaw)(bytes, options),
  ],
]);

/** `identity`, and what misconfigured servers send for an uncompressed body: a charset or a MIME transfer encoding. */
const UNCOMPRESSED = /^(?:|identity|none|binary|[78]bit|utf-?8|us-ascii|iso-8859-\d+|windows-125\d)$/;
const MAX_CODINGS = 3;
const MAX_REPORTED_LENGTH = 60;

export const createTooLargeError = (maxBytes: number, code: SizeProblemCode = 'tooLarge'): ProblemError =>
  new ProblemError(code, { megabytes: Math.round((maxBytes / MEGABYTE) * 10) / 10 });

/** The decoders for `contentEncoding`, outermost coding first. Throws `unknownCompression` if one is unsupported. */
function getDecoders(contentEncoding: string): Decoder[] {
  const codings = contentEncoding
    .toLowerCase()
    .split(',')
    .map((coding) => coding.trim())
    .filter((coding) => !UNCOMPRESSED.test(coding));
  const decoders = codings.flatMap((coding) => DECODERS.get(coding) ?? []);
  if (decoders.length < codings.length || codings.length > MAX_CODINGS)
    throw new ProblemError('unknownCompression', { encoding: contentEncoding.slice(0, MAX_REPORTED_LENGTH) });
  return decoders.reverse();
}

/** Decodes a `Content-Encoding`. Throws `sizeProblemCode` as soon as the output would exceed `maxBytes`. */
export async function decompressBody(
  bytes: Buffer,
  contentEncoding: string,
  maxBytes: number,
  sizeProblemCode: SizeProblemCode,
): Promise<Buffer> {
  const decoders = getDecoders(contentEncoding);
  // Each output chunk takes a turn of the event loop, which may have to wait for a commit.
  const chunkSize = Math.min(zlib.constants.Z_DEFAULT_CHUNK + 3 * bytes.length, MEGABYTE);
  try {
    for (const decode of decoders) bytes = await decode(bytes, { maxOutputLength: maxBytes, chunkSize });
    return bytes;
  } catch (error) {
    throw exceedsLimit(error)
      ? createTooLargeError(maxBytes, sizeProblemCode)
      : new ProblemError('badCompression');
  }
}
