import type { SourceStatus } from './source.ts';

/** The source fields that sidebars and pickers need. A normal read changes none of them. */
export type SourceName = Pick<SourceStatus, 'id' | 'title' | 'kind' | 'folderId' | 'state'>;
