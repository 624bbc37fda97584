import type { SitemapChild } from '../../parsers/model/page.ts';
import { toProblem, type Problem } from '../../shared/problem.ts';
import type { ParserInput, ListedItem } from '../../parsers/model/feed.ts';
import type { Source } from '../sources/model/source.ts';
import { DAY, HOUR } from '../../shared/units.ts';
import { floorToDay, toLocalTime } from '../../shared/time-zones.ts';
import { getEntryDate, RECENT_MS } from '../../parsers/sitemap-selection.ts';
import { getPolicy } from '../../crawler/queries/policy.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { listSitemapFiles, type SitemapFile } from './queries.ts';
import { toParserInput, type Services } from '../../platform/services.ts';

const MAX_CHILDREN_PER_RUN = 10;
/** The sitemap protocol forbids nested indexes, but sites use them. */
const MAX_DEPTH = 2;

/** Some indexes never update `lastmod`. A day minus the longest sitemap interval, so that rechecks are daily. */
const RECHECK_AFTER_MS = DAY - HOUR;

const UNREAD_FILE = {
  readAt: null,
  modified: null,
  retryAt: null,
  etag: null,
  lastModified: null,
  children: null,
  seen: null,
};

/** One traversal of a sitemap source: its root file and, for an index, the children that may have new entries. */
export class SitemapWalk {
  readonly newEntries: ListedItem[] = [];
  readonly trackedEntries: ListedItem[] = [];
  readonly changedFiles: SitemapFile[] = [];
  /** URLs of the files whose stored state is kept; the empty string is the root file. */
  readonly currentUrls = new Set(['']);
  readonly failures: { url: string; problem: Problem }[] = [];
  /** True if no file of this source has yielded entries before. */
  readonly isFirstRead: boolean;
  listedCount = 0;
  hasOverflowed = false;

  readonly #services: Services;
  readonly #source: Source;
  readonly #files: Map<string, SitemapFile>;
  readonly #seenKeys: Float64Array[];
  readonly #trackedUrls: string[];
  readonly #now: number;
  #requestCount = 0;

  constructor(services: Services, source: Source, trackedUrls: string[]) {
    const files = listSitemapFiles(services.db, source.id);
    this.#services = services;
    this.#source = source;
    this.#files = new Map(files.map((file) => [file.url, file]));
    this.#seenKeys = files.flatMap(({ seen }) => (seen ? [seen] : []));
    this.#trackedUrls = trackedUrls;
    this.#now = services.clock.now();
    this.isFirstRead = this.#seenKeys.length === 0;
  }

  /** `input` is the root file, or null if it is unchanged. */
  async run(input: ParserInput | null): Promise<void> {
    const storedFile = this.#getFile('');
    await this.#walkChildren(input ? await this.#parseFile(storedFile, input, null) : storedFile, 1);
  }

  #getFile(url: string): SitemapFile {
    return this.#files.get(url) ?? { ...UNREAD_FILE, url };
  }

  async #parseFile(storedFile: SitemapFile, input: ParserInput, upTo: number | null): Promise<SitemapFile> {
    const { db, workers } = this.#services;
    const selection = { sections: this.#source.sections, seen: this.#seenKeys, followed: this.#trackedUrls };
    const parsed = await workers.run(
      'selectSitemapItems',
      input,
      selection,
      this.#now,
      getPolicy(db).lanes.sitemap.maxBytes,
    );
    const file = { ...storedFile, readAt: this.#now, retryAt: null, children: null };
    if ('children' in parsed) return this.#recordChange({ ...file, children: parsed.children });

    // In a known file, every unseen entry is new, whatever its date. A new or overflowing file may be an archive, so
    // its entries are filtered by date. `upTo` may come from a stale `lastmod`. A file that the first fetch skipped has
    // only `readAt`.
    const archiveEnd = Math.max(upTo ?? this.#now, this.#source.createdAt) - RECENT_MS;
    const newFileSince = storedFile.seen ? archiveEnd : (storedFile.readAt ?? archiveEnd);
    const since = (storedFile.seen && !parsed.overflow) || this.isFirstRead ? -Infinity : newFileSince;
    const defaultDate = storedFile.seen ? Infinity : (upTo ?? Infinity);
    this.newEntries.push(...parsed.fresh.filter((entry) => (getEntryDate(entry) ?? defaultDate) >= since));
    this.trackedEntries.push(...parsed.followed);
    this.listedCount += parsed.keys.length;
    this.hasOverflowed ||= parsed.overflow && storedFile.seen !== null;
    // Keeps the previous keys if the file has shrunk by more than half, or a temporarily empty file would make its
    // whole archive look new afterwards.
    const seen =
      storedFile.seen && parsed.keys.length < storedFile.seen.length / 2 ? storedFile.seen : parsed.keys;
    this.#seenKeys.push(parsed.keys);
    return this.#recordChange({ ...file, seen });
  }

  #recordChange(file: SitemapFile): SitemapFile {
    this.changedFiles.push(file);
    return file;
  }

  #mayHaveChanged({ modified }: SitemapChild, storedFile: SitemapFile): boolean {
    if (storedFile.retryAt !== null) return storedFile.retryAt <= this.#now;
    if (storedFile.readAt === null || modified === null || modified !== storedFile.modified) return true;
    if (this.#now - storedFile.readAt >= RECHECK_AFTER_MS) return true;
    // A date-only `lastmod` does not change during that day.
    const localTimeMs = toLocalTime(modified, getSettings(this.#services.db)['desk.timeZone']);
    return localTimeMs === floorToDay(localTimeMs) && storedFile.readAt < modified + 2 * DAY;
  }

  /** True on the first fetch if at least `pagesPerRun` collected entries are newer than the child's `upTo`. */
  #hasEnoughNewerEntries({ upTo }: SitemapChild): boolean {
    if (!this.isFirstRead || upTo === null) return false;
    const newer = this.newEntries.filter((entry) => (getEntryDate(entry) ?? 0) > upTo);
    return newer.length >= getPolicy(this.#services.db).lanes.sitemap.pagesPerRun;
  }

  async #walkChildren({ children }: SitemapFile, depth: number): Promise<void> {
    if (!children || depth > MAX_DEPTH) return;
    // Least recently fetched children first, so that a large index is covered round-robin over several runs.
    const getReadTime = ({ url }: SitemapChild): number => this.#getFile(url).readAt ?? 0;
    for (const child of children.toSorted((a, b) => getReadTime(a) - getReadTime(b))) {
      if (this.currentUrls.has(child.url) || child.url === this.#source.url) continue;
      this.currentUrls.add(child.url);
      let file = this.#getFile(child.url);
      if (this.#hasEnoughNewerEntries(child))
        this.#recordChange({ ...file, readAt: this.#now, modified: child.modified });
      else if (this.#requestCount < MAX_CHILDREN_PER_RUN && this.#mayHaveChanged(child, file))
        file = await this.#fetchChild(child, file);
      await this.#walkChildren(file, depth + 1);
    }
  }

  async #fetchChild({ url, modified, upTo }: SitemapChild, storedFile: SitemapFile): Promise<SitemapFile> {
    const services = this.#services;
    const validators = storedFile.etag === null && storedFile.lastModified === null ? undefined : storedFile;
    const result = await services.policyClient.request({
      purpose: 'sitemap-child',
      url,
      sourceId: this.#source.id,
      validators,
    });
    const recordFailure = (problem: Problem, waitMs: number): SitemapFile => {
      this.failures.push({ url, problem });
      return this.#recordChange({ ...storedFile, retryAt: this.#now + waitMs });
    };
    if (result.type === 'refused') return recordFailure(result.problem, 0);
    this.#requestCount++;
    if (result.type === 'failed') {
      const isPermanent = result.status !== null && result.status < 500 && result.retryAt === undefined;
      return recordFailure(result.problem, isPermanent ? DAY : 0);
    }

    const fallback = result.type === 'not-modified' ? storedFile : UNREAD_FILE;
    const etag = result.headers['etag'] ?? fallback.etag;
    const file = {
      ...storedFile,
      modified,
      etag,
      lastModified: result.headers['last-modified'] ?? fallback.lastModified,
    };
    if (result.type === 'not-modified')
      return this.#recordChange({ ...file, readAt: this.#now, retryAt: null });
    try {
      return await this.#parseFile(file, toParserInput(services, result), upTo);
    } catch (error) {
      services.signal.throwIfAborted();
      return recordFailure(toProblem(error), 0);
    }
  }
}
