import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packItems, unpackItems } from '../../../src-main/modules/stories/import/packed-items.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { listAllStoryIds } from '../../../src-main/modules/stories/queries/lists.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss, createEntry } from '../../support/feeds.ts';

const textArbitrary = fc.option(
  fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', '\ufeffStraße', '\0', '\u00ad')),
);
const itemArbitrary = fc.record(
  {
    fingerprint: fc.maxSafeNat(),
    guid: textArbitrary,
    url: fc.option(fc.webUrl()),
    title: textArbitrary,
    published: fc.option(fc.maxSafeNat()),
    summary: textArbitrary,
    image: textArbitrary,
    author: textArbitrary,
  },
  { noNullPrototype: true },
);

test('entries with any text round-trip through packing and a structured clone', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(itemArbitrary), async (items) => {
      expect(unpackItems(structuredClone(packItems(1, items)))).toMatchObject(items);
    }),
    { seed: 13, numRuns: 60 },
  );
});

test('large and small feeds in one commit keep their own text, also when the commit is retried', async () => {
  const app = createTestApp();
  const sizes = { one: 1, two: 80, three: 2, four: 80 };
  const summaries: string[] = [];
  for (const [name, size] of Object.entries(sizes)) {
    const entries = Array.from({ length: size }, (_, index) => {
      const summary = `Maß${name}${index} ${`größer ${name} `.repeat(40)}Ende`;
      summaries.push(summary);
      return createEntry(`${name} ${index}`, { summary, date: app.clock.now() - index * HOUR });
    });
    app.addSource(
      (await app.startPublisher(`${name}.localhost`, { '/feed': renderRss(entries) })).url('/feed'),
    );
  }
  let failures = 0;
  app.db.sqlite.function('fail_once', () => {
    if (failures++ === 0) throw new Error('Another job of the commit has failed');
  });
  app.db.run(`create temp trigger failing after insert on stories when new.title = 'four 79'
    begin select fail_once(); end`);
  await app.crawl();

  expect(failures).toBe(2);
  expect(
    app
      .listStories()
      .map(({ summary }) => summary!)
      .sort(),
  ).toEqual(summaries.sort());
  expect(listAllStoryIds(app.db, -1, 'massfour79')).toHaveLength(1);
});
