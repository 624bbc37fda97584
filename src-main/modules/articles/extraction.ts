import type { FetchResponse } from '../../crawler/fetch-result.ts';
import { getProductToken } from '../../crawler/model/identity.ts';
import type { Article, PageFetch } from '../../parsers/model/page.ts';
import type { ParserInput } from '../../parsers/model/feed.ts';
import type { StoredStory } from '../stories/model/story.ts';
import { findRedirectToOtherPage } from '../../parsers/html/redirect.ts';
import { isStorageForbidden } from '../../parsers/html/robots-tags.ts';
import { truncateText } from '../../parsers/plain-text.ts';
import type { Db } from '../../platform/database/connection.ts';
import { savePageText } from './queries/pages.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { deleteStories, loadStoredStories, updateStory } from '../stories/queries/stories.ts';
import { isTakenDown } from '../stories/queries/tombstones.ts';
import { rematchStory } from '../watchlists/import-hook.ts';
import { toParserInput, type Services } from '../../platform/services.ts';

const MAX_TEXT_LENGTH = 100_000;
const MAX_PORTAL_BYTES = 32 * 1024;

/** The data that the bot extracted from a page. `store` saves it and must run inside a transaction. */
export interface PageExtraction extends Pick<PageFetch, 'outcome' | 'rule'> {
  store(): void;
}

/** True if a robots meta tag or an X-Robots-Tag header forbids storing the page's text (P7). */
export function isWithheld(db: Db, robotsTags: string[], headers: FetchResponse['headers']): boolean {
  // Repeated headers are joined by commas, so a directive that follows another crawler's may apply to all crawlers.
  const headerDirectives = headers['x-robots-tag']?.split(',') ?? [];
  return isStorageForbidden([...robotsTags, ...headerDirectives], getProductToken('bot', getSettings(db)));
}

/** Fills the null fields of `story` from `article`. Only an untitled story's date is overwritten. */
function fillMissingFields(story: StoredStory, article: Article, isTextWithheld: boolean): StoredStory {
  return {
    ...story,
    title: story.title ?? article.title,
    summary: story.summary ?? (isTextWithheld ? null : article.standfirst),
    image: story.image ?? article.image,
    author: story.author ?? article.author,
    // An entry without a title comes from a plain sitemap, whose date is only the last modification time.
    published:
      story.title === null ? (article.published ?? story.published) : (story.published ?? article.published),
  };
}

function createPageInput(services: Services, storyId: number, response: FetchResponse): ParserInput {
  return toParserInput(services, response, loadStoredStories(services.db, [storyId])[0]?.url ?? undefined);
}

export async function extractPageImage(
  services: Services,
  storyId: number,
  response: FetchResponse,
): Promise<PageExtraction> {
  const { db, workers } = services;
  const input = createPageInput(services, storyId, response);
  const pageImage = await workers.run('parsePageImage', input);
  // Parsing the whole page is slow, so it is done only where the response may be an interstitial.
  const mayBePortal =
    pageImage !== null && response.url.startsWith('http:') && response.bytes.length < MAX_PORTAL_BYTES;
  const { image, barrier } =
    mayBePortal || findRedirectToOtherPage(input)
      ? await workers.run('parseArticle', input)
      : { image: pageImage, barrier: null };
  return {
    outcome: image ? 'picture' : barrier === 'portal' ? barrier : 'no-picture',
    rule: 'P4',
    store() {
      const [story] = loadStoredStories(db, [storyId]);
      if (story && image) updateStory(db, { ...story, image: story.image ?? image });
    },
  };
}

export async function extractPageArticle(
  services: Services,
  storyId: number,
  response: FetchResponse,
  isPdfAccepted = false,
): Promise<PageExtraction> {
  const { db, workers } = services;
  const article = await workers.run(
    'parseArticle',
    createPageInput(services, storyId, response),
    isPdfAccepted,
  );
  const isTextWithheld = isWithheld(db, article.robotsTags, response.headers);
  return {
    outcome: article.barrier ?? (isTextWithheld ? 'withheld' : 'text'),
    rule: article.paywalled || isTextWithheld ? 'P7' : 'P4',
    store() {
      const [story] = loadStoredStories(db, [storyId]);
      if (!story) return;
      const completedStory = fillMissingFields(story, article, isTextWithheld);
      // An entry that had only a URL can be matched to a takedown by its headline only now (P22).
      if (story.title === null && isTakenDown(db, completedStory)) return deleteStories(db, [storyId]);
      updateStory(db, completedStory);
      if (article.text && !isTextWithheld)
        savePageText(db, storyId, truncateText(article.text, MAX_TEXT_LENGTH), services.clock.now());
      rematchStory(services, storyId);
    },
  };
}
