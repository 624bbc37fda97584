import { stringify } from 'csv-stringify/sync';
import { stripUnprintable } from '../shared/printable.ts';

export type Cell = string | number | null | undefined;

/**
 * Serializes `rows` as CSV with formula prefixes escaped. The byte-order mark makes Excel decode UTF-8; set `bom` to
 * false for a program that would treat it as part of the first heading. Pass null `headings` for chunks after the
 * first.
 */
export function serializeCsv(
  headings: readonly string[] | null,
  rows: Cell[][],
  { bom = true } = {},
): string {
  return stringify(headings ? [headings, ...rows] : rows, {
    bom: bom && headings !== null,
    cast: { string: stripUnprintable },
    escape_formulas: true,
    record_delimiter: 'windows',
    // In locales whose list separator is a semicolon or a tab, an unquoted one would start a new cell.
    quoted_match: /[;\t\r\n]/,
  });
}
