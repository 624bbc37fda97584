import { addNote, changeTags } from '../../src-main/modules/annotations/service.ts';
import { applyStoryVerdict } from '../../src-main/modules/stories/service.ts';
import { createSource } from '../../src-main/modules/sources/create-source.ts';
import { getFullStories } from '../../src-main/modules/stories/views.ts';
import { DAY, HOUR, formatIsoInstant } from '../../src-main/shared/units.ts';
import { listAllStoryIds } from '../../src-main/modules/stories/queries/lists.ts';
import type { Seeder, DemoContext } from './seeder.ts';

interface Entry {
  id: string;
  title: string;
  text: string;
  agoMs: number;
}

const FERRY = [
  {
    title: 'Ferry operator denies plan to end winter service',
    text: 'The company says that all 14 weekly crossings will run until March, and that no jobs are at risk.',
  },
  {
    title: 'Ferry operator confirms plan to cut winter service',
    text: 'The company says that only 8 weekly crossings will run until March, and that twelve jobs are at risk.',
  },
] as const;

const STREETS = ['Mill Lane', 'Quay Street', 'Chapel Row', 'Station Road', 'Orchard Way', 'North Parade'];
const TRAFFIC = [
  ['Lorry sheds its load on the ring road', 'Signals out at the level crossing', 'Coast road clear again'],
  ['Swing bridge stuck open', 'Diversion around the market square', 'Fog slows the early buses'],
] as const;

const PUBLISHERS: Record<string, { title: string; entries: (revision: 0 | 1) => Entry[] }> = {
  // Edits a story that was kept.
  'island-news': {
    title: 'Island News',
    entries: (revision) => [{ ...FERRY[revision], id: 'ferry', agoMs: 10 * HOUR }],
  },
  // Published every other day, and stopped two weeks ago.
  'planning-notices': {
    title: 'Planning notices',
    entries: () =>
      STREETS.map((street, index) => ({
        id: String(index),
        title: `Application received for ${street}`,
        text: `The plans for ${street} can be seen at the town hall.`,
        agoMs: (14 + 2 * index) * DAY,
      })),
  },
  // Has no item in common between the first and second crawl.
  'traffic-ticker': {
    title: 'Traffic ticker',
    entries: (revision) =>
      TRAFFIC[revision].map((title, index) => ({
        id: `${revision}-${index}`,
        title,
        text: '',
        agoMs: ((revision === 0 ? 10 : 4) + index) * HOUR,
      })),
  },
};

function renderFeed(title: string, entries: Entry[], now: number): string {
  const items = entries.map((entry) => ({
    id: entry.id,
    url: `/story/${entry.id}`,
    title: entry.title,
    content_text: entry.text,
    date_published: formatIsoInstant(now - entry.agoMs),
  }));
  return JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', title, language: 'en', items });
}

function findStoryIds({ app, user }: DemoContext, titleText: string): number[] {
  const stories = getFullStories(app, user.id, listAllStoryIds(app.db));
  return stories.filter(({ title }) => title?.includes(titleText)).map(({ id }) => id);
}

export const annotationsSeeder: Seeder = {
  beforeCrawls(context) {
    for (const [name, { title, entries }] of Object.entries(PUBLISHERS)) {
      const origin = context.serveSite(name, (path, revision) =>
        path === '/feed'
          ? {
              type: 'application/feed+json',
              body: renderFeed(title, entries(revision > 0 ? 1 : 0), context.now),
            }
          : undefined,
      );
      createSource(context.app, { url: `${origin}/feed`, kind: 'feed', folder: 'Local', pages: 'none' });
    }
  },

  async betweenCrawls(context) {
    const { app, user } = context;
    const ferry = findStoryIds(context, 'Ferry operator');
    applyStoryVerdict(app, user, { ids: ferry, state: 'kept' });
    for (const id of ferry)
      addNote(app, user, id, 'The union says otherwise. Ring both before the conference.');
    await changeTags(app, user, [
      { name: 'transport', ids: ferry, on: true },
      { name: 'follow up', ids: [...ferry, ...findStoryIds(context, 'Auditors question')], on: true },
    ]);
  },
};
