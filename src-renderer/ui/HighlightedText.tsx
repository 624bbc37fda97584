import { createContext, type ReactNode, use } from 'react';
import type { MatchFinder } from '../../src-main/modules/search/model/highlight.ts';

/** The search whose matches are highlighted in the text below. */
export const HighlightContext = createContext<MatchFinder | null>(null);

export function HighlightedText({ text }: { text: string | null | undefined }): ReactNode {
  const findMatches = use(HighlightContext);
  if (!findMatches || !text) return text;
  const parts: ReactNode[] = [];
  let offset = 0;
  for (const { start, end } of findMatches(text)) {
    parts.push(text.slice(offset, start), <mark key={start}>{text.slice(start, end)}</mark>);
    offset = end;
  }
  return [...parts, text.slice(offset)];
}
