import { CsvError, parse } from 'csv-parse/sync';
import { ProblemError } from '../../shared/problem.ts';
import { isUrlLike } from './columns.ts';
import { MAX_LIST_ENTRIES } from './limits.ts';

export interface Row {
  line: number;
  cells: string[];
  /** The row's first line, unparsed and trimmed. */
  text: string;
}

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 200;
/** Allows for empty rows and title rows in addition to `MAX_LIST_ENTRIES` entries. */
const MAX_LINES = 4 * MAX_LIST_ENTRIES;

/** True if `text` is one URL whose path or query contains `,` or `;`, such as `https://a.test/0,1518,00.xml`. */
export function isUrlWithSeparator(text: string): boolean {
  const [url = '', ...rest] = text.split(/[,;]/, 100);
  if (rest.length === 0 || /[\s"|]/.test(text) || !isUrlLike(url) || !/[^/]\/[^/]/.test(url)) return false;
  if (rest.some((part) => part === '' || /:\/\/|^www\.|\.\p{L}{2,}\//u.test(part))) return false;
  return (
    rest.some((part) => /=|\.(?:xml|rss|atom|json|ics|html?|php|aspx?)\b/i.test(part)) ||
    (url.includes('?') && rest.every((part) => /^[a-z\d_-]+$/.test(part)))
  );
}

/** True if one of `cells` is exactly a URL or domain. */
export function hasUrlCell(cells: string[]): boolean {
  return cells.some((cell) => isUrlLike(cell) && !/\s/.test(cell));
}

/** Returns the separator that delimits a URL in most lines with one, or undefined if the text is not a table. */
function detectSeparator(lines: string[]): string | undefined {
  const sample = lines
    .values()
    .filter((line) => /\S\.\p{L}|\d\.\d+\.\d+\.\d|:\/\//u.test(line) && !isUrlWithSeparator(line.trim()))
    .take(SAMPLE_LINES)
    .toArray();
  const counts = SEPARATORS.map(
    (separator) =>
      sample.filter((line) => {
        const cells = line.split(separator, 100).map((cell) => cell.trim().replace(/^"|"$/g, ''));
        return cells.length > 1 && hasUrlCell(cells);
      }).length,
  );
  const maxCount = Math.max(...counts);
  const separator = SEPARATORS[counts.indexOf(maxCount)] as string;
  // A delimited first line without a URL is a header; the rows under it may omit their trailing cells.
  const firstLine = lines.find((line) => line.trim()) ?? '';
  const hasHeader = firstLine.includes(separator) && firstLine !== sample[0];
  return maxCount > (hasHeader ? 0 : sample.length / 2) ? separator : undefined;
}

/** Splits a free-text line into words, and the same words without surrounding brackets and punctuation. */
export function tokenizeLine(line: string): { word: string; token: string }[] {
  const text = line.replace(/^([-*•–]|\d+[.)])\s+/, '').replace(/^"([^"]*)"$/, '$1');
  return text
    .replace(/\[([^[\]]{0,500})]\(/g, '$1 (')
    .split(/\s+/)
    .flatMap((word) => (isUrlWithSeparator(word) ? word : word.split(/(?<=[,;|])/)))
    .map((word) => ({ word, token: word.replace(/^[<(["]|[>)\]",;|]{1,3}$/g, '') }));
}

/** Converts a free-text line to cells: its URLs, then the remaining words as one cell. */
export function parseFreeText(line: string): string[] {
  const tokens = tokenizeLine(line).filter(({ token }) => token);
  const candidates = tokens.filter(({ token }) => isUrlLike(token));
  if (candidates.length === 0) return [line];
  // Among other words, a bare domain beside a full URL is part of the name: "Echo.de News https://…".
  const fullUrls = candidates.filter(({ token }) => /\/|^www\./i.test(token));
  const urls = new Set(fullUrls.length > 0 && candidates.length < tokens.length ? fullUrls : candidates);
  const name = tokens
    .filter((candidate) => !urls.has(candidate))
    .map(({ word }) => word)
    .join(' ');
  return [
    ...[...urls].map(({ token }) => token),
    name.replace(/^[-–—:] |( [-–—]| ?[:,;|])$/g, '').replace(/^"(.*)"$/, '$1'),
  ];
}

function parseDelimitedRows(lines: string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  let nextLine = 1;
  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells: string[], info) => {
        const text = lines[nextLine - 1]?.trim() ?? '';
        rows.push({ line: nextLine, cells: cells.map((cell) => cell.trim()), text });
        nextLine = info.lines + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? new ProblemError('listOpenQuote', { line: nextLine }) : error;
  }
  return rows;
}

/** Returns the non-empty rows of `text`. If it has no separator, each row is one cell. */
export function parseRows(text: string): Row[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw new ProblemError('listTooLong', { limit: MAX_LIST_ENTRIES });
  const separator = detectSeparator(lines);
  const rows = separator
    ? parseDelimitedRows(lines, separator)
    : lines.map((line, index) => ({ line: index + 1, cells: [line.trim()], text: line.trim() }));
  return rows.filter(({ cells }) => cells.some(Boolean));
}
