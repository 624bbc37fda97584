import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY } from '../../../src-main/shared/units.ts';
import { listStoryExports } from '../../../src-main/modules/briefings/queries/export-records.ts';
import { saveSettings } from '../../../src-main/platform/database/settings.ts';
import { createEntry } from '../../support/feeds.ts';
import { toIdParam, createUserClient, createAnnotationFixture } from '../../support/annotations.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';

const extractHeadings = (markdown: string) =>
  [...markdown.matchAll(/^## \[(.*?)\]/gm)].map(([, title]) => title).sort();

test('a citation contains outlet, date and link in each format, and is recorded with its user', async () => {
  const {
    app,
    publishers: outlets,
    publishEntries: publish,
    getStoryId: idOf,
  } = await createAnnotationFixture();
  // 23:30 UTC, so the date depends on the app's time zone.
  await publish('courier', createEntry('Budget passes', { date: Date.parse('2026-03-01T23:30:00Z') }));
  const id = idOf('Budget passes');
  const url = outlets.courier.site.url('/news/budget-passes');
  const api = createUserClient(app, 'Town desk');
  const createCitation = async (json) =>
    (await api.stories[':id'].citation.$post({ ...toIdParam(id), json })).json();

  const text = `“Budget passes”, courier, 2 March 2026\n${url}`;
  expect(await createCitation({ format: 'plain' })).toEqual({ text, html: null });
  expect(await createCitation({ format: 'rich' })).toEqual({
    text,
    html: `“<a href="${url}" rel="noreferrer">Budget passes</a>”, courier, 2 March 2026`,
  });
  saveSettings(app.db, { 'desk.language': 'de' });
  expect((await createCitation({ format: 'markdown', quotation: ' Knapp.\n\n1. Lesung ' })).text).toBe(
    `> „Knapp.\n>\n> 1\\. Lesung“\n>\n> — „[Budget passes](${url})“, courier, 2. März 2026`,
  );
  expect((await createCitation({ format: 'plain', quotation: 'x'.repeat(5001) })).problem.code).toBe(
    'quotationTooLong',
  );
  expect(listStoryExports(app.db, [id]).map(({ kind, format, by }) => `${kind} ${format} ${by}`)).toEqual([
    'quotation markdown Town desk',
    'citation rich Town desk',
    'citation plain Town desk',
  ]);
});

test('a briefing selects kept stories by verdict date, by tag, or by not having been exported', async () => {
  const {
    app,
    publishEntries: publish,
    getStoryId: idOf,
    setVerdict: decide,
    setTag: tag,
    createBriefing: briefing,
  } = await createAnnotationFixture();
  await publish(
    'courier',
    ...['Old', 'Recent', 'Fresh', 'Spiked', 'Waiting'].map((name) => createEntry(name)),
  );
  expect(await (await briefing()).json()).toEqual({ problem: { code: 'briefingEmpty' } });
  await decide(idOf('Spiked'), 'spiked');
  for (const [name, delayMs] of [
    ['Old', 0],
    ['Recent', 6 * DAY],
    ['Fresh', DAY],
  ] as const) {
    app.clock.advance(delayMs);
    await decide(idOf(name), 'kept');
  }
  await tag([idOf('Old'), idOf('Spiked')], 'Schools');
  const getBriefingHeadings = async (json) => extractHeadings(await (await briefing(json)).text());

  expect(await getBriefingHeadings({ scope: 'today' })).toEqual(['Fresh']);
  expect(await getBriefingHeadings({ tag: 'schools' })).toEqual(['Old']);
  expect(await getBriefingHeadings({ scope: 'unsent' })).toEqual(['Recent']);
  expect(await getBriefingHeadings({ scope: 'week' })).toEqual(['Fresh', 'Recent']);
  expect(await getBriefingHeadings({ scope: 'all' })).toEqual(['Fresh', 'Old', 'Recent']);
  expect(await (await briefing({ summaries: false })).text()).not.toContain('freshtext');
  expect(listStoryExports(app.db, [idOf('Old')])).toHaveLength(3);
});

test('a group is one briefing entry with its notes and other outlets, and an excluded publisher is omitted', async () => {
  const {
    app,
    publishers: outlets,
    publishEntries: publish,
    listRows: rows,
    getStoryId: idOf,
    setVerdict: decide,
    addNote: note,
    setTag: tag,
    createBriefing: briefing,
  } = await createAnnotationFixture(['courier', 'herald']);
  await publish('courier', createPressRelease());
  await publish('herald', createPressRelease());
  const [{ id }] = await rows();
  await publish('herald', createEntry('Exclusive'));
  await decide(id, 'kept', 'For page 3');
  await decide(idOf('Exclusive'), 'kept');
  await note(id, '=Ask about buses', createUserClient(app, 'Town desk'));
  await tag([id], 'roads');
  const fetchCsvRows = async () =>
    parse(await (await briefing({ format: 'csv' })).text(), { columns: true, bom: true });

  expect(await fetchCsvRows()).toMatchObject([
    { Headline: 'Exclusive' },
    {
      Outlet: 'courier',
      Link: outlets.courier.site.url('/0'),
      Published: '2026-03-02 09:10',
      Notes: 'For page 3\n\nTown desk: =Ask about buses',
      Tags: 'roads',
      'Also in': `herald ${outlets.herald.site.url('/0')}`,
    },
  ]);

  // Adds the exclusion while the file is being generated.
  const run = app.longJobs.run.bind(app.longJobs);
  app.longJobs.run = async (...call) => {
    await app.api.exclusions.$post({ json: { scope: 'herald.localhost' } });
    return run(...call);
  };
  const remainingRows = await fetchCsvRows();
  expect(remainingRows).toHaveLength(1);
  expect(JSON.stringify(remainingRows)).not.toContain('herald');
});
