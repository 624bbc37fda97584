import { applyStoryVerdict } from '../../src-main/modules/stories/service.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { getFullStories } from '../../src-main/modules/stories/views.ts';
import { DAY, HOUR, formatIsoInstant, MINUTE } from '../../src-main/shared/units.ts';
import { listAllStoryIds } from '../../src-main/modules/stories/queries/lists.ts';
import { html } from '../../src-main/serializers/html.ts';
import { type DemoPublisher, type DemoStory, DEMO_PUBLISHERS } from './news-stories.ts';
import { renderPlaceholderImage } from './images.ts';
import type { DemoPage, DemoSite, Seeder } from './seeder.ts';

/** Revision 0 contains only the stories older than this. */
const FIRST_REVISION_AGO_MS = 9 * HOUR;

/** From revision 1, two publishers return errors, to demonstrate source status messages. */
const ERROR_RESPONSES: Record<string, DemoPage> = {
  'harbour-police': { status: 500 },
  'valley-radio': { status: 429, headers: { 'retry-after': '7200' } },
};

function renderArticlePage({ title, text }: DemoStory, language: string): string {
  const paragraphs = text.map((paragraph) => html`<p>${paragraph}</p>`);
  return html`<!doctype html>
    <html lang="${language}">
      <title>${title}</title>
      <article>
        <h1>${title}</h1>
        ${paragraphs}
      </article>
    </html>`.toString();
}

function renderFeed({ title, language, stories }: DemoPublisher, now: number, revision: number): string {
  const items = stories
    .map((story, number) => ({
      id: String(number),
      url: `/story/${number}`,
      title: story.title,
      content_text: story.text.slice(0, 2).join('\n\n'),
      date_published: formatIsoInstant(now - story.minutesAgo * MINUTE),
      image: story.image && `/picture/${number}`,
      authors: story.author && [{ name: story.author }],
    }))
    .filter((item) => revision > 0 || Date.parse(item.date_published) < now - FIRST_REVISION_AGO_MS);
  return JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title,
    language,
    home_page_url: '/',
    items,
  });
}

export function createSite(name: string, publisher: DemoPublisher, now: number): DemoSite {
  return (path, revision) => {
    if (path === '/') {
      return {
        body: `<!doctype html><html><title>${publisher.title}</title><link rel="alternate" type="application/feed+json" href="/feed"><h1>${publisher.title}</h1></html>`,
      };
    }
    if (path === '/feed')
      return (
        (revision > 0 && ERROR_RESPONSES[name]) || {
          type: 'application/feed+json',
          body: renderFeed(publisher, now, revision),
        }
      );
    const [, pathSegment, number] = path.split('/');
    const story = publisher.stories[Number(number)];
    if (story && pathSegment === 'story') return { body: renderArticlePage(story, publisher.language) };
    return story?.image && pathSegment === 'picture'
      ? { type: 'image/svg+xml', body: renderPlaceholderImage(story.image, story.title) }
      : undefined;
  };
}

export const newsSeeder: Seeder = {
  beforeCrawls(context) {
    for (const [name, publisher] of Object.entries(DEMO_PUBLISHERS)) {
      const origin = context.serveSite(name, createSite(name, publisher, context.now));
      createSource(context.app, { url: `${origin}/feed`, kind: 'feed', folder: publisher.folder });
    }
  },

  betweenCrawls({ app, user, now }) {
    const stories = getFullStories(app, user.id, listAllStoryIds(app.db));
    const findStoryIds = (titleText: string): number[] =>
      stories.filter(({ title }) => title?.includes(titleText)).map(({ id }) => id);
    applyStoryVerdict(app, user, {
      ids: findStoryIds('Auditors question'),
      state: 'kept',
      note: 'Ask for the four invoices.',
    });
    applyStoryVerdict(app, user, {
      ids: findStoryIds('Old customs house'),
      state: 'snoozed',
      until: now + DAY,
    });
    applyStoryVerdict(app, user, { ids: findStoryIds('Library to open'), state: 'spiked' });
  },
};
