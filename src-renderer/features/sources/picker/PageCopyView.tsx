import {
  type KeyboardEvent,
  memo,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useMemo,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { PageHighlights, PageLine, SelectorField } from '../../../../src-main/parsers/layout/model.ts';

const LINE_STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -15,
  PageDown: 15,
  Home: -Infinity,
  End: Infinity,
};
const RUN_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const clampIndex = (index: number, length: number): number => Math.min(Math.max(index, 0), length - 1);

interface LineProps {
  line: PageLine;
  idPrefix: string;
  fieldsByOffset: Map<number, SelectorField>;
  /** Set only for the line that has the cursor, so that the others are not rendered again. */
  cursorOffset: number | undefined;
}

const Line = memo(function Line({ line, idPrefix, fieldsByOffset, cursorOffset }: LineProps): ReactNode {
  return (
    <div
      className="sources-copy-line"
      dir="auto"
      data-style={line.style}
      data-starts-block={line.startsBlock || undefined}
      data-matched={line.runs.some(({ offset }) => fieldsByOffset.has(offset)) || undefined}
    >
      {line.runs.map(({ offset, text, style }) => (
        <span
          key={offset}
          id={`${idPrefix}${offset}`}
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
          role="option"
          aria-selected={fieldsByOffset.has(offset)}
          data-offset={offset}
          data-style={style}
          data-field={fieldsByOffset.get(offset)}
          data-cursor={offset === cursorOffset || undefined}
        >
          {text}
        </span>
      ))}
    </div>
  );
});

interface PageCopyViewProps {
  lines: PageLine[];
  highlights: PageHighlights;
  /** The id of the element that says what to pick. */
  describedBy: string;
  onPick: (offset: number) => void;
}

/** Shows a page's text as a listbox of its text runs. It renders text only, so nothing in it can load or run. */
export function PageCopyView({ lines, highlights, describedBy, onPick }: PageCopyViewProps): ReactNode {
  const { t } = useTranslation();
  const idPrefix = useId();
  const fieldsByOffset = useMemo(() => new Map(highlights), [highlights]);
  const runs = useMemo(
    () => lines.flatMap((line, lineIndex) => line.runs.map(({ offset }) => ({ offset, lineIndex }))),
    [lines],
  );
  const [movedOffset, setMovedOffset] = useState<number>();
  // Until it is moved, the cursor is at the current list, or else at the start of the content.
  const cursor =
    runs.find(({ offset }) => offset === movedOffset) ??
    runs.find(({ offset }) => fieldsByOffset.has(offset)) ??
    runs.find(({ lineIndex }) => lines[lineIndex]?.style !== 'peripheral') ??
    runs[0];
  const cursorId = cursor && `${idPrefix}${cursor.offset}`;
  const isMoved = cursor?.offset === movedOffset;
  useEffect(() => {
    document.getElementById(cursorId ?? '')?.scrollIntoView({ block: isMoved ? 'nearest' : 'center' });
  }, [cursorId, isMoved]);

  function pickRun(offset: number): void {
    setMovedOffset(offset);
    onPick(offset);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (!cursor) return;
    const [lineStep, runStep] = [LINE_STEPS[event.key], RUN_STEPS[event.key]];
    if (lineStep)
      setMovedOffset(lines[clampIndex(cursor.lineIndex + lineStep, lines.length)]?.runs[0]?.offset);
    else if (runStep) setMovedOffset(runs[clampIndex(runs.indexOf(cursor) + runStep, runs.length)]?.offset);
    else if (event.key === 'Enter' || event.key === ' ') pickRun(cursor.offset);
    else return;
    event.preventDefault();
  }

  function handleClick({ target }: MouseEvent): void {
    const offset = target instanceof HTMLElement ? target.dataset['offset'] : undefined;
    if (offset) pickRun(Number(offset));
  }

  return (
    <div
      className="sources-copy"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
      role="listbox"
      tabIndex={0}
      aria-label={t('picker.copy')}
      aria-describedby={describedBy}
      aria-multiselectable
      aria-activedescendant={cursorId}
      onKeyDown={handleKeyDown}
      onClick={handleClick}
    >
      {lines.map((line, index) => (
        <Line
          key={line.runs[0]?.offset}
          {...{ line, idPrefix, fieldsByOffset }}
          cursorOffset={index === cursor?.lineIndex ? cursor.offset : undefined}
        />
      ))}
    </div>
  );
}
