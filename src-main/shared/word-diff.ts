import { diffArrays } from 'diff';

export interface DiffSegment {
  kind: 'same' | 'removed' | 'added';
  /** Includes the leading whitespace. */
  text: string;
}

/** Beyond this edit distance, a minimal diff is slow to compute and harder to read than both full texts. */
const MAX_EDITS = 600;

/** A word or a symbol. A number such as 3,5 or 14:30–16:00 is one token, so that it changes as a whole. */
const TOKEN = /\s*(?:\p{N}+(?:[.,:–]\p{N}+)+|[\p{L}\p{N}\p{M}]+|\S)/gu;

const tokenizeText = (text: string): string[] => text.trimEnd().match(TOKEN) ?? [];
const trimToken = (token: string): string => token.trimStart();

/** Returns the word-level diff from `before` to `after`, ignoring whitespace changes. */
export function diffWords(before: string, after: string): DiffSegment[] {
  const [beforeTokens, afterTokens] = [tokenizeText(before), tokenizeText(after)];
  const changes = diffArrays(beforeTokens.map(trimToken), afterTokens.map(trimToken), {
    maxEditLength: MAX_EDITS,
  }) ?? [
    { removed: true, added: false, count: beforeTokens.length },
    { removed: false, added: true, count: afterTokens.length },
  ];
  return changes
    .filter(({ count }) => count > 0)
    .map(({ removed, added, count }) => {
      const old = added ? [] : beforeTokens.splice(0, count);
      const text = (removed ? old : afterTokens.splice(0, count)).join('');
      return { kind: removed ? 'removed' : added ? 'added' : 'same', text };
    });
}

/** Characters of unchanged text that stay on each side of a change. */
const CONTEXT_LENGTH = 140;

/** Shortens long unchanged segments to `CONTEXT_LENGTH` characters around each change. */
export function abridgeDiff(segments: DiffSegment[]): DiffSegment[] {
  return segments.map((segment, index) => {
    const { kind, text } = segment;
    if (kind !== 'same' || text.length <= 3 * CONTEXT_LENGTH) return segment;
    const head = index === 0 ? '' : text.slice(0, CONTEXT_LENGTH).replace(/\S*$/, '');
    const tail = index === segments.length - 1 ? '' : text.slice(-CONTEXT_LENGTH).replace(/^\S*/, '');
    return { kind, text: `${head}[…]${tail}` };
  });
}
