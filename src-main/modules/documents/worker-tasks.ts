import type { Difference, computeDifference } from '../../parsers/document/difference.ts';
import type { LayoutCandidate } from '../../parsers/layout/model.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import type { DocumentText } from './model/document.ts';

export const documentTasks = {
  async parseDocument(input: ParserInput, selector?: string): Promise<DocumentText> {
    return (await import('../../parsers/document/index.ts')).parseDocument(input, selector);
  },
  async guessPart(input: ParserInput, knownText: string): Promise<LayoutCandidate | null> {
    return (await import('../../parsers/layout/part.ts')).guessPart(input, knownText);
  },
  async computeDifference(...args: Parameters<typeof computeDifference>): Promise<Difference> {
    return (await import('../../parsers/document/difference.ts')).computeDifference(...args);
  },
};
