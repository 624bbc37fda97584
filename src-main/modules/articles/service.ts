import { parseUrlInput } from '../../shared/url.ts';
import { formatScope } from '../../crawler/model/exclusion.ts';
import type { ReaderView } from '../../parsers/model/page.ts';
import { ProblemError, type Problem } from '../../shared/problem.ts';
import type { Story } from '../stories/model/story.ts';
import type { User } from '../../shared/user.ts';
import { findOtherEditions } from '../stories/queries/editions.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { findStoryIdsByUrl } from './queries/pages.ts';
import type { AppContext } from '../../app-context.ts';
import { getFullStories, getStory, createRendererImageFilter } from '../stories/views.ts';
import { findStoredText } from './stored-text.ts';

/** Returns the article view of story `id`. Only URLs that a source listed can be opened (P3). */
export async function readStory(context: AppContext, user: User, id: number): Promise<ReaderView> {
  const story = getStory(context, user.id, id);
  const { url, source, seenAt } = story;
  if (url === null || (await findStoredText(context, story))) {
    return {
      article: null,
      problem: { code: url === null ? 'storyWithoutPage' : 'documentNotForReader' },
      paywalled: false,
    };
  }
  const { hasEarlier, hasLater } = findOtherEditions(context.db, id);
  if (hasLater) return { article: null, problem: { code: 'pageReplaced' }, paywalled: false };
  const view = await context.articleService.open(url, source.id, hasEarlier ? seenAt : undefined);
  // Throws if the story was taken down or excluded during the fetch.
  getStory(context, user.id, id);
  const { article } = view;
  return {
    ...view,
    article: article && { ...article, image: createRendererImageFilter(context)(article.image) },
  };
}

export function getStoryByUrl(context: AppContext, user: User, input: string): Story {
  const url = parseUrlInput(input);
  const exclusion = getExclusionMatcher(context.db)(url);
  if (exclusion) throw new ProblemError('excluded', { scope: formatScope(exclusion) });
  const { hash } = URL.parse(input.trim()) ?? { hash: '' };
  const [story] = getFullStories(context, user.id, [
    ...findStoryIdsByUrl(context.db, url + hash),
    ...findStoryIdsByUrl(context.db, url),
  ]);
  if (!story) throw new ProblemError('notImported');
  return story;
}

interface PlainStoryText {
  title: string | null;
  text: string | null;
  paywalled: boolean;
  problem: Problem | null;
}

/** Returns the text that another module stores for `story`, else the article text, else the story's summary. */
export async function loadStoryText(context: AppContext, user: User, story: Story): Promise<PlainStoryText> {
  const stored = await findStoredText(context, story);
  if (stored?.text) return { title: story.title, text: stored.text, paywalled: false, problem: null };
  const { article, problem, paywalled } = await readStory(context, user, story.id);
  return { title: article?.title ?? story.title, text: article?.text ?? story.summary, paywalled, problem };
}
