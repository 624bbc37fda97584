import {
  isPageUrl,
  type FetchRecord,
  type NotFetchedReason,
  type PageFetch,
} from '../../parsers/model/page.ts';
import type { User } from '../../shared/user.ts';
import type { Db } from '../../platform/database/connection.ts';
import { findOtherEditions } from '../stories/queries/editions.ts';
import { getStoryPagesSetting, getPageQueueState } from './queries/page-queue.ts';
import { findPageFetch } from './queries/pages.ts';
import { loadStoredStories } from '../stories/queries/stories.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory } from '../stories/views.ts';

function getNotFetchedReason(db: Db, id: number, url: string, hasImage: boolean): NotFetchedReason {
  const setting = getStoryPagesSetting(db, id) ?? 'none';
  // Sources that read no PDFs dequeue them, so a PDF that stays queued is reported by its queue state.
  if (!isPageUrl(url, getPageQueueState(db, id) !== undefined)) return 'not-a-page';
  if (setting === 'none') return 'pages-off';
  if (setting === 'thumbnails' && hasImage) return 'has-picture';
  return getPageQueueState(db, id) ?? 'not-queued';
}

/** What was and was not fetched for a story, and under which rule. */
export function getFetchRecord(context: AppContext, user: User, id: number): FetchRecord {
  const { db } = context;
  const { url, seenAt } = getStory(context, user.id, id);
  const hasImage = Boolean(loadStoredStories(db, [id])[0]?.image);
  if (url === null) return { hasPicture: hasImage, bot: 'not-a-page', person: null };
  const { hasEarlier } = findOtherEditions(db, id);
  const isForEarlierEdition = (pageFetch?: PageFetch): boolean =>
    hasEarlier && pageFetch !== undefined && pageFetch.at < seenAt;
  const [botFetch, userFetch] = [findPageFetch(db, url, 'bot'), findPageFetch(db, url, 'person')];
  return {
    hasPicture: hasImage,
    bot: isForEarlierEdition(botFetch)
      ? 'url-reused'
      : (botFetch ?? getNotFetchedReason(db, id, url, hasImage)),
    person: isForEarlierEdition(userFetch) ? null : (userFetch ?? null),
  };
}
