import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { listExportsContainingEvents } from '../../../src-main/modules/publishing/queries/exports.ts';
import { renderVevent } from '../../support/calendars.ts';
import { unzip } from '../../support/zip.ts';
import { createConcertEvent, applyEventVerdict, MARKET_EVENT, createPublishingFixture } from './town.ts';

const param = { id: '1' };
const MARCH = { from: '2026-03-03', to: '2026-03-21' };
const getExportsEndpoint = (app) => app.api.towns[':id'].exports;
const fetchPreview = async (app, query = MARCH) =>
  (await getExportsEndpoint(app).preview.$get({ param, query })).json();

test('the CMS export equals the preview, and its date range is inclusive', async () => {
  const { desk: app } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve');
  const { html, dates, last } = await fetchPreview(app);
  expect([dates, last]).toEqual([3, null]);
  expect(
    await (await getExportsEndpoint(app).$post({ param, json: { ...MARCH, format: 'cms' } })).text(),
  ).toBe(html);
});

test('the print export is grouped by day and uses named styles', async () => {
  const { desk: app } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve', 'Spring concert');
  const response = await getExportsEndpoint(app).$post({ param, json: { ...MARCH, format: 'print' } });
  const parts = unzip(await response.arrayBuffer());
  const [$, styles] = ['word/document.xml', 'word/styles.xml'].map((name) =>
    load(parts.get(name), { xml: true }),
  );
  const getStyleName = (id) => styles(`w\\:style[w\\:styleId="${id}"] w\\:name`).attr('w:val');
  const paragraphs = $('w\\:p')
    .toArray()
    .map((each) => [getStyleName($(each).find('w\\:pStyle').attr('w:val')), $(each).text()]);
  expect(paragraphs.slice(2)).toEqual([
    ['Agenda Day', expect.stringMatching(/^Tuesday,? 3 March 2026$/)],
    ['Event Title', 'Spring concert'],
    ['Event Details', '19:30 · Town hall'],
    ['Event Source', 'Source: hall.localhost'],
  ]);
});

test('lists the changes since the last export, and the exports that contain an event', async () => {
  const { desk: app, republish } = await createPublishingFixture();
  const [, marketId] = await applyEventVerdict(app, 'approve');
  await getExportsEndpoint(app).$post({ param, json: { ...MARCH, format: 'print' } });
  expect((await fetchPreview(app)).last.changes).toEqual([]);

  await republish(
    createConcertEvent('STATUS:CANCELLED'),
    MARKET_EVENT,
    renderVevent('UID:walk', 'SUMMARY:Walk', 'DTSTART:20260310T090000Z'),
  );
  const [walkId] = await applyEventVerdict(app, 'approve', 'Walk');
  await applyEventVerdict(app, 'reject', 'Market');
  expect((await fetchPreview(app)).last.changes.map(({ kind, title }) => `${kind} ${title}`)).toEqual([
    'cancelled Spring concert',
    'added Walk',
    'removed Market',
    'removed Market',
  ]);
  expect((await fetchPreview(app, { from: '2026-04-01', to: '2026-04-30' })).last).toBeNull();
  expect(listExportsContainingEvents(app.db, [marketId])).toMatchObject([
    { town: 'Bad Tölz', format: 'print', ...MARCH },
  ]);
  expect(listExportsContainingEvents(app.db, [walkId])).toEqual([]);
});

test.each(['2026-03-02', '2027-03-04'])('a range from 3 March 2026 to %s is refused', async (to) => {
  const { desk: app } = await createPublishingFixture();
  expect(await fetchPreview(app, { ...MARCH, to })).toMatchObject({ problem: { code: 'exportRange' } });
});

test('an event that ends at 02:00 is not listed under the next day', async () => {
  const { desk: app, republish } = await createPublishingFixture();
  await republish(createConcertEvent('DTEND;TZID=Europe/Berlin:20260304T020000'));
  await applyEventVerdict(app, 'approve', 'Spring concert');
  expect((await fetchPreview(app)).dates).toBe(1);
  expect((await fetchPreview(app, { ...MARCH, from: '2026-03-04' })).dates).toBe(0);
});
