import type { ReadState, Source } from '../modules/sources/model/source.ts';

/** What a source reports about itself. Omitted fields are unchanged. */
export interface SourceMetadata {
  title?: string | null;
  siteUrl?: string | null;
  language?: string | null;
}

/** The crawler's access to the stored sources, implemented by the sources module. Removed sources are never returned. */
export interface SourceStore {
  find(id: number): Source | undefined;
  findByUrl(url: string): Source | undefined;
  /** The sources that are neither paused nor stopped. */
  listActive(): Source[];
  /** The active sources that are due at `now`, in fetch order (P10). */
  listDue(now: number): Source[];
  /** The earliest due time after `now`. */
  getNextDueTime(now: number): number | null;
  /** After the clock was set back, moves read times that are later than `now` to `now`. */
  rebaseReadTimes(now: number): void;
  /** Returns false if another source has `url`. */
  changeUrl(id: number, url: string): boolean;
  saveMetadata(id: number, metadata: SourceMetadata): void;
  saveReadState(id: number, state: ReadState): void;
}
