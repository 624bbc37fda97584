import { removeAccents } from '../../shared/search-text.ts';

export interface Columns {
  address: number;
  title: number;
  folder: number;
  kind: number;
}

/** Unaccented lower-case header names by column role, best first. Roles claim their columns in key order. */
export type HeaderPatterns<Role extends string> = Record<Role | 'address', RegExp[]>;

/** In English, German, French and Spanish. */
export const SOURCE_HEADERS: HeaderPatterns<keyof Columns> = {
  address: [
    /\b(xml ?url|(feed|rss|atom|flux) ?(url|link|address|adresse)|(url|adresse|lien|direccion|enlace) .*(feed|rss|flux|canal))\b/,
    /^(rss|atom|rss ?feed|flux rss)$/,
    /\b(urls?|address(es)?|(web|internet)?adressen?|links?|liens?|direccion(es)?|enlaces?)\b/,
    /\b(feeds?|flux|web ?site|webseite|homepage|site|sitio|web|domaine?s?|dominios?)\b/,
  ],
  kind: [/\b(kind|type|typ|art|tipo)\b/],
  folder: [
    /\b(folder|ordner|dossier|carpeta)\b/,
    /\b(category|kategorie|categorie|categoria|group|gruppe|groupe|grupo|rubrik|rubrique|ressort|section|seccion|thema|theme|tema|topic)\b/,
  ],
  title: [
    /\b(title|titel|titre|titulo|name|nom|nombre|bezeichnung|intitule)\b/,
    /\b(source|quelle|fuente|outlet|publisher|medium|media|medio|feed|flux|text)\b/,
  ],
};

const URL_LIKE =
  /^(?:[a-z]{3,6}:\/\/\S|feed:http|(?:(?:\*?\.)?(?:[\p{L}\p{M}\d_-]+\.){1,10}(?:\p{L}{2,24}|xn--[a-z\d-]+)|\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:]{3,39}\])(?::\d+)?(?:[/?]\S*)?$)/iu;

export function isUrlLike(cell: string): boolean {
  return URL_LIKE.test(cell);
}

/**
 * Returns the index of the URL in `cells`, or -1. Prefers a URL with a scheme to a bare domain, which may be the
 * outlet's name.
 */
export function findUrlColumn(cells: string[]): number {
  for (const pattern of ['://', '/', 'www.', '']) {
    const column = cells.findIndex((cell) => cell.includes(pattern) && isUrlLike(cell));
    if (column >= 0) return column;
  }
  return -1;
}

/** Returns the column index of each role (-1 if absent), or null if `cells` is not a header row. */
export function findColumns<Role extends string>(
  cells: string[],
  patterns: HeaderPatterns<Role>,
): Record<Role | 'address', number> | null {
  // A mistyped URL such as `htps//example/feed` contains a header word.
  if (cells.some((cell) => /\/\/|:\/|\.\p{L}+\//u.test(cell))) return null;
  const headers = cells.map((cell) =>
    removeAccents(cell)
      .toLowerCase()
      .replace(/[^a-z]+/g, ' ')
      .trim()
      .slice(0, 60),
  );
  const claimColumn = (rolePatterns: RegExp[]): number => {
    const column = rolePatterns
      .map((pattern) => headers.findIndex((header) => pattern.test(header)))
      .find((index) => index >= 0);
    if (column !== undefined) headers[column] = '';
    return column ?? -1;
  };
  const columns = Object.fromEntries(
    Object.entries<RegExp[]>(patterns).map(([role, rolePatterns]) => [role, claimColumn(rolePatterns)]),
  ) as Record<Role | 'address', number>;
  return columns.address < 0 ? null : columns;
}

/**
 * Infers the columns of a row without a header: apart from the URL, the first cell is the title and the next is the
 * folder.
 */
export function guessColumns(cells: string[]): Columns {
  const urlColumn = findUrlColumn(cells);
  // A bare domain counts as a title only if the row's URL has a slash or starts with `www.`.
  const isFullUrl = (cell: string): boolean => /\/|^www\./i.test(cell);
  const isUrl = (cell: string): boolean =>
    isUrlLike(cell) && (isFullUrl(cell) || !isFullUrl(cells[urlColumn] ?? ''));
  const otherColumns = cells.flatMap((cell, column) =>
    column === urlColumn || /^\d+$/.test(cell) || isUrl(cell) ? [] : [column],
  );
  const [title = -1, folder = -1] = otherColumns.slice(
    Math.max(
      0,
      otherColumns.findIndex((column) => cells[column] || column > urlColumn),
    ),
  );
  return { address: urlColumn, title, folder, kind: -1 };
}

/** Source kind names, each with the pattern that matches it in a lower-case cell. The first match wins. */
export type KindPatterns = [kind: string, pattern: RegExp][];

/** Returns null if `cell` is not a source kind: a "Type" column may also contain values such as "daily" or "radio". */
export function parseSourceKind(cell: string, kindPatterns: KindPatterns): string | null {
  return kindPatterns.find(([, pattern]) => pattern.test(cell.toLowerCase()))?.[0] ?? null;
}
