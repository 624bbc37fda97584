import { getStoryUrlIdentity } from '../../../shared/url.ts';
import type { Db } from '../../../platform/database/connection.ts';

const MAX_COMPARED_STORIES = 20;

/** Whether the story's source gave its URL to an earlier or a later story too, as a daily report does. */
export function findOtherEditions(db: Db, storyId: number): Record<'hasEarlier' | 'hasLater', boolean> {
  const editions = db
    .all<{ url: string; otherUrl: string; offsetMs: number }>(
      `select story.url, other.url as otherUrl,
         coalesce(other.published_at, other.seen_at) - coalesce(story.published_at, story.seen_at) as offsetMs
       from stories story cross join stories other on other.url_key = story.url_key
       where story.id = ? and other.id <> story.id and +other.source_id = story.source_id and other.url is not null
       order by other.rowid desc limit ${MAX_COMPARED_STORIES}`,
      storyId,
    )
    .filter(({ url, otherUrl }) => getStoryUrlIdentity(url) === getStoryUrlIdentity(otherUrl));
  return {
    hasEarlier: editions.some(({ offsetMs }) => offsetMs < 0),
    hasLater: editions.some(({ offsetMs }) => offsetMs > 0),
  };
}
