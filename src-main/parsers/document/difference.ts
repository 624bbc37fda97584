import { diffArrays } from 'diff';
import type { DocumentVersion, DiffHunk } from '../../modules/documents/model/document.ts';
import { truncateText } from '../plain-text.ts';
import { maskRelativeTimes, showsCurrentTime } from './noise.ts';

export interface TimedText {
  text: string;
  readAt: number;
}

export type Difference = Pick<DocumentVersion, 'passages' | 'omitted'>;

/** Above this many changed lines, a minimal diff is too slow to compute and too long to be useful. */
const MAX_EDITS = 2000;
const MAX_PASSAGES = 200;
const MAX_PASSAGE_LENGTH = 20_000;
const MAX_CONTEXT_LENGTH = 160;

interface Hunk {
  context: string | null;
  before: string[];
  after: string[];
}

function computeHunks(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!changes) {
    const [oldLineSet, newLineSet] = [new Set(before), new Set(after)];
    const removedLines = before.filter((line) => !newLineSet.has(line));
    return [{ context: null, before: removedLines, after: after.filter((line) => !oldLineSet.has(line)) }];
  }
  const hunks: Hunk[] = [{ context: null, before: [], after: [] }];
  for (const { added, removed, value } of changes) {
    const currentHunk = hunks.at(-1) as Hunk;
    if (added) currentHunk.after = value;
    else if (removed) currentHunk.before = value;
    else hunks.push({ context: value.at(-1) ?? null, before: [], after: [] });
  }
  return hunks;
}

/**
 * Returns the passages that differ between `oldVersion` and `newVersion`. Ignores changes in line wrapping and, unless
 * `shouldCompareClocks` is set, in clocks and relative times.
 */
export function computeDifference(
  oldVersion: TimedText,
  newVersion: TimedText,
  timeZone: string,
  shouldCompareClocks = false,
): Difference {
  const splitLines = ({ text }: TimedText): string[] => text.split('\n').filter(Boolean);
  const toComparable = (lines: string[]): string =>
    shouldCompareClocks ? lines.join(' ') : maskRelativeTimes(lines.join(' '));
  const passages = computeHunks(splitLines(oldVersion), splitLines(newVersion)).flatMap(
    ({ context, before, after }): DiffHunk[] => {
      const oldClockLine = shouldCompareClocks
        ? undefined
        : before.find((line) => showsCurrentTime(line, oldVersion.readAt, timeZone));
      const newClockLine =
        oldClockLine && after.find((line) => showsCurrentTime(line, newVersion.readAt, timeZone));
      const [removedLines, addedLines] = [
        before.filter((line) => !newClockLine || line !== oldClockLine),
        after.filter((line) => line !== newClockLine),
      ];
      if (toComparable(removedLines) === toComparable(addedLines)) return [];
      return [
        {
          context: context && truncateText(context, MAX_CONTEXT_LENGTH),
          before: truncateText(removedLines.join('\n'), MAX_PASSAGE_LENGTH),
          after: truncateText(addedLines.join('\n'), MAX_PASSAGE_LENGTH),
        },
      ];
    },
  );
  return { passages: passages.slice(0, MAX_PASSAGES), omitted: Math.max(passages.length - MAX_PASSAGES, 0) };
}
