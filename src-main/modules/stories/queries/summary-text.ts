import { constants, deflateRawSync } from 'node:zlib';

/** A summary is in either `summary` or `deflated_summary`. Every connection defines the SQL function `inflated`. */
export const SUMMARY_SQL = 'coalesce(stories.summary, inflated(stories.deflated_summary))';

/** Below this, deflating would save only a few bytes. */
const MIN_DEFLATED_LENGTH = 300;
/** A paragraph has few repeats, so LZ77 matching would cost a third more time and save only 5%. */
const DEFLATE_OPTIONS = { strategy: constants.Z_HUFFMAN_ONLY, windowBits: 9, memLevel: 5, chunkSize: 1024 };

/** Returns null if `summary` is null or shorter than `MIN_DEFLATED_LENGTH`. */
export function deflateSummary(summary: string | null): Uint8Array | null {
  return summary === null || summary.length < MIN_DEFLATED_LENGTH
    ? null
    : deflateRawSync(summary, DEFLATE_OPTIONS);
}
