import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyStoryVerdict } from '../../../src-main/modules/stories/service.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, type Entry } from '../../support/feeds.ts';

// Invariant: each story that a feed ever listed is stored exactly once, with its latest text, and has a verdict
// only if a user gave it one.

const SUBJECTS = 'harbour library velodrome hospital brewery theatre orchard railway'.split(' ');

/** How one feed fills its entries. */
const feedStyle = fc.record({
  link: fc.constantFrom('slug', 'reused', 'reusedSlug', 'ref', 'home'),
  guid: fc.constantFrom('unique', 'link', 'none'),
  title: fc.constantFrom('unique', 'dated'),
  summary: fc.constantFrom('unique', 'template', 'boilerplate', 'none'),
  entryCount: fc.integer({ min: 1, max: 3 }),
});
type FeedStyle = typeof feedStyle extends fc.Arbitrary<infer Value> ? Value : never;

const dailyStep = fc.record({
  hasVerdict: fc.boolean(),
  edit: fc.constantFrom('none', 'changeAllGuids', 'correctSlug', 'editTitle'),
});

function createEntry(style: FeedStyle, origin: string, index: number, date: number): Entry {
  const subject = SUBJECTS[index]!;
  const link =
    origin +
    {
      slug: `/news/${subject}-plan-wins-approval`,
      reused: '/police/todays-report',
      reusedSlug: '/police/the-daily-police-report',
      ref: `/planning/view-an-application-online?ref=24-0${index}`,
      home: '/',
    }[style.link];
  return {
    link,
    date,
    guid: { unique: `id-${index}`, link, none: undefined }[style.guid],
    title: {
      unique: `New ${subject} plan wins approval`,
      dated: `The daily police report, ${index + 2} March`,
    }[style.title],
    summary: {
      unique: ['north', 'south', 'east', 'west'].map((side) => subject + side).join(' '),
      template: `Officers attended ${index + 10} incidents across the county during the last day.`,
      boilerplate: 'Read the latest news from the county on our website, updated every day.',
      none: undefined,
    }[style.summary],
  };
}

test('no distinct story is lost or duplicated, and none inherits the verdict of another', async () => {
  const feed = fc.tuple(feedStyle, fc.array(dailyStep, { minLength: 6, maxLength: 6 }));
  const feeds = await fc.sample(feed, { seed: 15, numRuns: 120 });
  const app = createTestApp();
  const models = await Promise.all(
    feeds.map(async ([style, steps], index) => {
      const site = await app.startPublisher(`paper${index}.localhost`, { '/feed': renderRss([]) });
      const sourceId = app.addSource(site.url('/feed'), { pages: 'none' });
      return { style, steps, site, sourceId, entries: [] as Entry[], spikedDates: new Set<unknown>() };
    }),
  );

  const publishAll = async (afterMs: number) => {
    for (const { site, entries, style } of models)
      site.routes['/feed'] = renderRss(entries.slice(-style.entryCount).toReversed());
    await app.crawl(afterMs);
  };
  await publishAll(0);

  for (let day = 0; day < 6; day++) {
    for (const [index, { style, site, entries }] of models.entries())
      // Grouping shares verdicts between outlets by design, so the feeds use dates that are far apart.
      entries.push(createEntry(style, site.url(''), day, Date.UTC(2020, 2, 2 + day) - index * 10 * DAY));
    await publishAll(HOUR);

    const stories = Map.groupBy(app.listStories(), ({ source }) => source.id);
    for (const { style, steps, sourceId, entries, spikedDates } of models) {
      const { hasVerdict, edit } = steps[day]!;
      const latest = entries.at(-1)!;
      const story = stories.get(sourceId)?.find(({ publishedAt }) => publishedAt === latest.date);
      if (hasVerdict && story) {
        applyStoryVerdict(app, app.user, { ids: [story.id], state: 'spiked' });
        spikedDates.add(latest.date);
      }
      if (edit === 'changeAllGuids' && style.guid === 'unique')
        for (const entry of entries) entry.guid += 'x';
      if (edit === 'correctSlug' && style.link === 'slug') latest.link += '-corrected';
      if (edit === 'editTitle') latest.title += ' (updated)';
    }
    await publishAll(HOUR);
  }

  const stories = Map.groupBy(app.listStories(), ({ source }) => source.id);
  for (const { style, sourceId, entries, spikedDates } of models) {
    const actual = stories.get(sourceId)?.map(({ publishedAt, title, state }) => [publishedAt, title, state]);
    const expected = entries.map(({ date, title }) => [
      date,
      title,
      spikedDates.has(date) ? 'spiked' : 'inbox',
    ]);
    expect.soft(actual?.toReversed(), JSON.stringify(style)).toEqual(expected);
  }
}, 60_000);
