import type { Services } from '../../platform/services.ts';
import { getUrlSite } from '../../shared/site.ts';
import { ProblemError } from '../../shared/problem.ts';
import { toShareableUrl } from '../../shared/url-redaction.ts';
import type { Story, StoryRow } from './model/story.ts';
import { createImageFilter } from './image-filter.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { loadStoryRecords, type StoryRecord } from './queries/lists.ts';
import { findVerdict } from './queries/verdicts.ts';
import { getCapabilities } from '../../crawler/source-kind.ts';

/** Maximum length of a row's `excerpt`, in UTF-16 code units. */

const EXCERPT_LENGTH = 220;

/** Returns a filter for the image URLs that the renderer may load. It rejects all if `desk.pictures` is off. */
export function createRendererImageFilter({
  db,
  getAddressGuard: guard,
}: Services): (image: string | null) => string | null {
  return getSettings(db)['desk.pictures'] ? createImageFilter(db, guard()) : () => null;
}

/** The source URL may contain a secret, so the last fallback is its origin (P23). */
function getStoryLink({ url, source }: StoryRecord): string {
  const isRevision = getCapabilities(source.kind).content === 'revisions';
  const storyLink = isRevision ? url : toShareableUrl(url, source.url);
  return storyLink ?? toShareableUrl(source.siteUrl, source.url) ?? `${new URL(source.url).origin}/`;
}

function toStoryRow(record: StoryRecord, filterImage: (image: string | null) => string | null): StoryRow {
  const { id, url, title, summary, publishedAt, seenAt, state, read, copies, marks, source } = record;
  const link = getStoryLink(record);
  return {
    id,
    url,
    link,
    site: getUrlSite(link),
    title,
    excerpt: summary && summary.slice(0, EXCERPT_LENGTH).toWellFormed().replace(/\s+/g, ' '),
    image: filterImage(record.image),
    publishedAt,
    seenAt,
    source: { id: source.id, title: source.title, kind: source.kind },
    state,
    read,
    copies,
    marks,
  };
}

export function getStoryRows(services: Services, userId: number, ids: readonly number[]): StoryRow[] {
  const filterImage = createRendererImageFilter(services);
  return loadStoryRecords(services.db, userId, ids).map((record) => toStoryRow(record, filterImage));
}

/** Hidden stories are left out. */
export function getFullStories(
  services: Services,
  userId: number,
  ids: readonly number[],
  filterImage = createRendererImageFilter(services),
): Story[] {
  return loadStoryRecords(services.db, userId, ids).map((record) => ({
    ...toStoryRow(record, filterImage),
    summary: record.summary,
    author: record.author,
    language: record.source.language,
    verdict: findVerdict(services.db, record.id) ?? null,
  }));
}

export function getStory(services: Services, userId: number, id: number): Story {
  const [story] = getFullStories(services, userId, [id]);
  if (!story) throw new ProblemError('notFound');
  return story;
}
