import type { TFunction } from 'i18next';
import { deriveTitleFromUrl } from '../../../src-main/parsers/model/page.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';

/** Falls back to a title derived from the URL, because a plain sitemap has no titles until the page is fetched. */
export function getHeadline(t: TFunction, { title, url }: StoryRow): string {
  return title ?? deriveTitleFromUrl(url) ?? t('stories.untitled');
}
