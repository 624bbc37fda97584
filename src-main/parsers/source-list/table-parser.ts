import { findUrlColumn, findColumns, type HeaderPatterns } from './columns.ts';
import { hasUrlCell, isUrlWithSeparator, parseFreeText, parseRows, type Row } from './rows.ts';

export interface TableRow extends Row {
  /** `skipped` is a comment or a title; `freeText` has the cells of `parseFreeText`. */
  type: 'delimited' | 'freeText' | 'skipped';
}

export interface Table<Role extends string> {
  /** Column index by role, -1 if absent. Undefined if there is no header row. */
  columns: Record<Role, number> | undefined;
  /** Every non-empty row except the header. */
  rows: TableRow[];
}

/** `#1 News;https://…` is a data row. */
function isComment({ text, cells }: Row): boolean {
  return /^(?:#|\/\/|```)/.test(text) && (/^(?:#+|\/\/)\s/.test(text) || !hasUrlCell(cells.slice(1)));
}

function classifyRow(row: Row, hasHeader: boolean): TableRow {
  const { cells, text } = row;
  if (isComment(row)) return { ...row, type: 'skipped' };
  const isDelimited = hasHeader || (cells.length > 1 && hasUrlCell(cells) && !isUrlWithSeparator(text));
  return isDelimited
    ? { ...row, type: 'delimited' }
    : { ...row, type: 'freeText', cells: parseFreeText(text) };
}

/** Parses a CSV file or pasted list of URLs or domains. Returns no rows if it contains neither. */
export function parseTable<Role extends string>(
  text: string,
  patterns: HeaderPatterns<Role>,
): Table<Role | 'address'> {
  const rows = parseRows(text);
  const firstUrlIndex = rows.findIndex((row) => {
    const { type, cells } = classifyRow(row, false);
    // A title above a table may mention a domain: "Exported from desk.test;;".
    return type !== 'skipped' && findUrlColumn(row.cells.length > 1 ? row.cells : cells) >= 0;
  });
  if (firstUrlIndex < 0 && !rows.some((row) => hasUrlCell(classifyRow(row, false).cells)))
    return { columns: undefined, rows: [] };

  const candidates = rows.slice(0, Math.max(0, firstUrlIndex)).flatMap((row, index) => {
    const columns = findColumns(row.cells, patterns);
    if (!columns) return [];
    const roleCount = Object.values(columns).filter((column) => column >= 0).length;
    return [{ row, index, columns, roleCount, isSingleCell: row.cells.filter(Boolean).length === 1 }];
  });
  // A single cell such as "Our feeds" is a title, and assigns no columns.
  const header = candidates
    .filter(({ isSingleCell }) => !isSingleCell)
    .sort((a, b) => b.roleCount - a.roleCount || b.index - a.index)[0];
  const titleCount = header?.index ?? Number(candidates[0]?.index === 0);
  const headerText = header?.row.cells.join();
  return {
    columns: header?.columns,
    rows: rows.flatMap((row, index): TableRow[] => {
      // One recognised name is weak evidence of a header, so such a row stays in the report.
      if (row.cells.join() === headerText)
        return header?.roleCount === 1 ? [{ ...row, type: 'skipped' }] : [];
      return [index < titleCount ? { ...row, type: 'skipped' } : classifyRow(row, header !== undefined)];
    }),
  };
}
