/** Kinds of line that are not compared, unless the user chooses to watch them. */
export const IGNORED_KINDS = ['navigation', 'clock', 'counter'] as const;
export type IgnoredKind = (typeof IGNORED_KINDS)[number];

export interface DocumentLine {
  text: string;
  kind: IgnoredKind | 'content';
}

/** A user's changes to what is compared in one watched document. */
export interface DocumentRules {
  watchedKinds: IgnoredKind[];
  /** Lines that start with one of these are ignored, whatever their kind. Case-insensitive. */
  ignoredPrefixes: string[];
}

export const DEFAULT_DOCUMENT_RULES: DocumentRules = { watchedKinds: [], ignoredPrefixes: [] };
export const MAX_IGNORED_PREFIXES = 100;

export function hasIgnoredPrefix(text: string, { ignoredPrefixes }: DocumentRules): boolean {
  return ignoredPrefixes.some(
    (prefix) => text.slice(0, prefix.length).toLowerCase() === prefix.toLowerCase(),
  );
}

/** The text that is compared under `rules`, one line per element of `lines`. */
export function getWatchedText(lines: DocumentLine[], rules: DocumentRules): string {
  return lines
    .filter(({ kind }) => kind === 'content' || rules.watchedKinds.includes(kind))
    .map(({ text }) => text)
    .filter((text) => !hasIgnoredPrefix(text, rules))
    .join('\n');
}

const MAX_SAMPLE_LINE_LENGTH = 1000;

/** The first `maxLineCount` lines of each kind, in their original order, for display. */
export function sampleLines(lines: DocumentLine[], maxLineCount: number): DocumentLine[] {
  const lineCounts = { content: 0, navigation: 0, clock: 0, counter: 0 };
  return lines
    .filter(({ kind }) => ++lineCounts[kind] <= maxLineCount)
    .map(({ kind, text }) => ({ kind, text: text.slice(0, MAX_SAMPLE_LINE_LENGTH) }));
}
