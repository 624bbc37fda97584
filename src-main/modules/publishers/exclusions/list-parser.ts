import { formatScope, type ExclusionImport, type ListedScope } from '../../../crawler/model/exclusion.ts';
import { parseScope } from '../../../crawler/model/scope-input.ts';
import { ProblemError, toProblem } from '../../../shared/problem.ts';
import { isUrlLike, SOURCE_HEADERS, type HeaderPatterns } from '../../../parsers/source-list/columns.ts';
import { decodeListText } from '../../../parsers/source-list/index.ts';
import { parseFreeText, tokenizeLine } from '../../../parsers/source-list/rows.ts';
import { parseTable, type TableRow } from '../../../parsers/source-list/table-parser.ts';

const MAX_EXCLUSIONS = 10_000;
const MAX_NOTE_LENGTH = 2000;
const MAX_QUOTED_LENGTH = 200;

export interface ExclusionList extends Pick<ExclusionImport, 'refused'> {
  scopes: ListedScope[];
}

const EXCLUSION_HEADERS: HeaderPatterns<'note'> = {
  address: [
    /\b(domaine?s?|dominios?|hosts?)\b/,
    ...SOURCE_HEADERS.address,
    /^(exclusion(e?s)?|exclu(ded|s|idos)|ausschl(u ?s*|usse)|ausgeschlossen)$/,
  ],
  note: [
    /\b(not(es?|as?|iz(en)?)|(be|an)merkung(en)?|vermerk|hinweis|remarques?|observacion(es)?|[ck]omment(s|ar|aires?)?|comentarios?)\b/,
    /\b(reason|grund|begrundung|motif|raison|motivo|razon)\b/,
  ],
};

type ExclusionColumns = Record<'address' | 'note', number>;

/** Throws if a headerless row has several scopes and other text: "a.org, see b.org" must not exclude b.org. */
function parseExclusionRow(row: TableRow, columns: ExclusionColumns | undefined): ListedScope[] {
  const { cells } = row;
  const isScope = (cell: string): boolean => isUrlLike(cell) && !/\s/.test(cell);
  const scopeText = columns ? (cells[columns.address] ?? '') : row.text;
  if (scopeText === '') throw new ProblemError('listLineWithoutUrl');
  const isHeaderless = row.type === 'delimited' && !columns;
  const tokens = (isHeaderless ? cells : tokenizeLine(scopeText).map(({ token }) => token)).filter(Boolean);
  const scopeTokens = tokens.filter(isScope);
  const parsedScopes = (scopeTokens.length > 0 ? scopeTokens : [scopeText]).map(parseScope);
  const scopes = [...new Map(parsedScopes.map((scope) => [formatScope(scope), scope])).values()];
  if (scopes.length > 1 && scopeTokens.length < tokens.length) throw new ProblemError('listLineAmbiguous');

  const noteCells = isHeaderless ? cells : parseFreeText(scopeText).slice(1);
  const noteText = columns
    ? cells[columns.note >= 0 ? columns.note : columns.address + 1]
    : noteCells.filter((cell) => cell && !isScope(cell)).join(', ');
  // Strips the apostrophe that escapes a formula prefix in a spreadsheet cell.
  const note = noteText?.replace(/^'(?=[=+\-@])/, '').slice(0, MAX_NOTE_LENGTH) || null;
  return scopes.map((scope) => ({ ...scope, note }));
}

/** Parses an exported list, a spreadsheet or a pasted list. An unusable row is returned in `refused`. */
export function parseExclusionList(bytes: Uint8Array): ExclusionList {
  const text = decodeListText(bytes);
  // Rejects HTML, OPML and JSON: every URL in a page or a source list would otherwise be excluded.
  if (/^\s*[<{[]/.test(text)) throw new ProblemError('noExclusionsInFile');
  const { columns, rows } = parseTable(text, EXCLUSION_HEADERS);
  if (rows.length > MAX_EXCLUSIONS + 1 || rows.some(({ cells }) => cells.length > 2 * MAX_EXCLUSIONS))
    throw new ProblemError('tooManyExclusions', { limit: MAX_EXCLUSIONS });
  const list: ExclusionList = { scopes: [], refused: [] };
  for (const row of rows.filter(({ type }) => type !== 'skipped')) {
    try {
      for (const scope of parseExclusionRow(row, columns)) list.scopes.push(scope);
    } catch (error) {
      const quotedText = row.text.slice(0, MAX_QUOTED_LENGTH);
      list.refused.push({ line: row.line, text: quotedText, problem: toProblem(error) });
    }
    if (list.scopes.length > MAX_EXCLUSIONS)
      throw new ProblemError('tooManyExclusions', { limit: MAX_EXCLUSIONS });
  }
  if (list.scopes.length === 0) throw new ProblemError('noExclusionsInFile');
  return list;
}
