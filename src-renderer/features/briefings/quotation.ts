import { useEffect, useRef } from 'react';

/** Selects publisher text only. Notes, UI captions and deleted text must never be quoted. */
const QUOTABLE_SELECTORS = ['article .prose', 'article .headline'];

function intersectRange(selectedRange: Range, element: Element): Range {
  const overlap = new Range();
  overlap.selectNodeContents(element);
  if (selectedRange.compareBoundaryPoints(Range.START_TO_START, overlap) > 0) {
    overlap.setStart(selectedRange.startContainer, selectedRange.startOffset);
  }
  if (selectedRange.compareBoundaryPoints(Range.END_TO_END, overlap) < 0) {
    overlap.setEnd(selectedRange.endContainer, selectedRange.endOffset);
  }
  return overlap;
}

function findQuotableRange(selectedRange: Range): Range | undefined {
  return QUOTABLE_SELECTORS.flatMap((selector) => [
    ...document.querySelectorAll(`[data-pane=detail] ${selector}`),
  ])
    .filter((element) => selectedRange.intersectsNode(element) && !element.querySelector('del'))
    .map((element) => intersectRange(selectedRange, element))
    .find((overlap) => overlap.toString().trim() !== '');
}

/** Returns a function that gives the selected text of the displayed story, or undefined if there is none. */
export function useQuotation(): () => string | undefined {
  const selectedRange = useRef<Range | null>(null);
  useEffect(() => {
    function saveSelection(): void {
      // Focusing the palette's input clears the selection, so the saved range is kept while an overlay has the focus.
      if (document.activeElement?.closest('.modal, .popover')) return;
      const selection = getSelection();
      selectedRange.current = selection?.type === 'Range' ? selection.getRangeAt(0).cloneRange() : null;
    }
    const abortController = new AbortController();
    // Under load, the `keydown` that opens the palette can fire before `selectionchange`.
    for (const type of ['selectionchange', 'keydown'])
      window.addEventListener(type, saveSelection, { capture: true, signal: abortController.signal });
    return () => abortController.abort();
  }, []);

  return () => {
    const quotedRange = selectedRange.current && findQuotableRange(selectedRange.current);
    const selection = getSelection();
    if (!quotedRange || !selection) return undefined;
    // Narrows the selection to the quoted range. Unlike `Range.toString`, `Selection.toString` keeps paragraph breaks.
    selection.removeAllRanges();
    selection.addRange(quotedRange);
    return selection.toString();
  };
}
