import type { SourceListEntry } from '../../parsers/model/feed.ts';
import type { KindPatterns } from '../../parsers/source-list/columns.ts';

export const sourceTasks = {
  async parseSourceList(bytes: Uint8Array, kindPatterns: KindPatterns): Promise<SourceListEntry[]> {
    return (await import('../../parsers/source-list/index.ts')).parseSourceList(bytes, kindPatterns);
  },
};
