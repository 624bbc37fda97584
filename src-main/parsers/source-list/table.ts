import type { SourceListLine } from '../../modules/sources/model/source.ts';
import {
  findUrlColumn,
  guessColumns,
  parseSourceKind,
  isUrlLike,
  SOURCE_HEADERS,
  type Columns,
  type KindPatterns,
} from './columns.ts';
import { parseSourceName } from './names.ts';
import { parseFreeText } from './rows.ts';
import { parseTable } from './table-parser.ts';

function createEntry(line: number, url: string): SourceListLine {
  return { line, address: url, title: null, folder: null, kind: null };
}

/** Returns one entry for each URL in the `address` column. */
function createEntries(
  line: number,
  cells: string[],
  columns: Columns,
  kind: string | null = null,
): SourceListLine[] {
  const cell = cells[columns.address] ?? '';
  const urls = parseFreeText(cell).filter(isUrlLike);
  return (urls.length > 0 ? urls : [cell]).map((url) => ({
    line,
    address: url,
    title: parseSourceName(cells[columns.title]),
    folder: parseSourceName(cells[columns.folder]),
    kind,
  }));
}

/** Without a header every URL in a row is an entry, and the name belongs to the first. */
function parseHeaderlessRow(line: number, cells: string[]): SourceListLine[] {
  const columns = guessColumns(cells);
  if (columns.address < 0) return [createEntry(line, cells.filter(Boolean).join(' '))];
  return cells.flatMap((cell, column) => {
    if (column === columns.address) return createEntries(line, cells, columns);
    const isOtherUrl = column !== columns.title && column !== columns.folder && isUrlLike(cell);
    return isOtherUrl ? [createEntry(line, cell)] : [];
  });
}

/** Yields at least one entry for every row except the header, so that the report accounts for it. */
export function* parseTableEntries(text: string, kindPatterns: KindPatterns): Generator<SourceListLine> {
  const { columns, rows } = parseTable(text, SOURCE_HEADERS);
  for (const row of rows) {
    const { cells, line } = row;
    if (row.type === 'skipped') yield { ...createEntry(line, row.text), isSkipped: true };
    else if (!columns) yield* parseHeaderlessRow(line, cells);
    else {
      const otherUrlColumn = isUrlLike(cells[columns.address] ?? '') ? -1 : findUrlColumn(cells);
      const isMisplaced = otherUrlColumn >= 0 && cells[otherUrlColumn]?.includes('://');
      const kind = parseSourceKind(cells[columns.kind] ?? '', kindPatterns);
      yield* createEntries(
        line,
        cells,
        isMisplaced ? { ...columns, address: otherUrlColumn } : columns,
        kind,
      );
    }
  }
}
