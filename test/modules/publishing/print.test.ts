import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { getPresetRange } from '../../../src-main/modules/publishing/print/model.ts';
import { listExportsContainingEvents } from '../../../src-main/modules/publishing/queries/exports.ts';
import { createCliRunner } from '../../support/cli.ts';
import { createTownFixture } from '../../support/town.ts';
import { unzip } from '../../support/zip.ts';
import { createEvent } from './site/fixture.ts';

const WEEK = { from: '2026-03-03', to: '2026-03-05' };

async function createRegion() {
  const app = createTownFixture();
  const DESCRIPTION = 'See https://www.hall.example/a?b=1. ' + 'Another long sentence follows. '.repeat(20);
  await app.addCalendar('hall', [
    ...['Jazz', 'Oper', 'Tanz'].map((title) =>
      createEvent(title, '20260303T190000', { LOCATION: `${title}haus` }),
    ),
    createEvent('Lesung', '20260304T190000', {
      DESCRIPTION,
      LOCATION: 'Haus\\, Markt 1\\, 12345\\, Germany',
    }),
    ...[3, 4, 5].map((day) => createEvent('Yoga', `2026030${day}T080000`, { LOCATION: 'Park' })),
    createEvent('Aquarelle', '20260201', { DTEND: '20260401' }),
  ]);
  await app.addCalendar('city', [createEvent('Markt', '20260303T210000')], { town: 'Altdorf' });
  await app.crawl();
  await app.setVerdict('approve', ...app.listEventDates().map(({ id }) => id));
  const { exports } = app.api.towns[':id'];
  const fetchPreview = async (options = {}) =>
    (await exports.preview.$get({ ...app.param(0), query: { ...WEEK, ...options } })).json();
  return {
    app,
    fetchPreview,
    listTitles: async (state: string, options = {}) =>
      (await fetchPreview(options)).entries.filter((each) => each.state === state).map(({ title }) => title),
    setPick: async (title: string, isPicked = true) =>
      (await app.api.picks.$put({ json: { ids: [app.getEventId(title)], isPicked } })).json(),
    exportParagraphs: async (options: object) => {
      const response = await exports.$post({
        ...app.param(0),
        json: { ...WEEK, ...options, format: 'print' },
      });
      const $ = load(unzip(await response.arrayBuffer()).get('word/document.xml'), { xml: true });
      return $('w\\:p')
        .toArray()
        .map((each) => $(each).text());
    },
  };
}

test('sections by town list repeats once, on one line, after the picks in full', async () => {
  const { setPick, exportParagraphs } = await createRegion();
  await setPick('Lesung');
  const paragraphs = await exportParagraphs({ sections: 'town', style: 'line' });
  expect(paragraphs.slice(2, 4)).toEqual(['Editor’s picks', 'Lesung']);
  expect(paragraphs[4]).toMatch(/, 19:00 · Haus, Markt 1, Neustadt$/);
  expect(paragraphs[5]).toMatch(/^Another .* follows\.$/);
  expect(paragraphs.filter((text) => /^(?:Altdorf|Neustadt)$/.test(text))).toEqual(['Altdorf', 'Neustadt']);
  expect(paragraphs.filter((text) => text.includes('Yoga'))).toEqual([
    expect.stringMatching(/^Tue.*3.*Wed.*4.*Thu.*5.*, 08:00 · Yoga · Park \(hall\)$/),
  ]);
});

test('a budget is never exceeded, spreads over days and towns, and records only what it includes', async () => {
  const { app, fetchPreview, listTitles, exportParagraphs } = await createRegion();
  const { length } = await fetchPreview({ style: 'line' });
  const omitted = await listTitles('omitted', { style: 'line', budget: length - 1 });
  expect(new Set(omitted)).toEqual(new Set(['Yoga']));
  for (const unit of ['characters', 'words']) {
    const full = await fetchPreview({ style: 'line', unit });
    const options = { style: 'line', unit, budget: Math.round(full.length * 0.66) };
    const paragraphs = await exportParagraphs(options);
    const actual = unit === 'words' ? paragraphs.join(' ').match(/\S+/g)!.length : paragraphs.join('').length;
    expect((await fetchPreview(options)).length).toBe(actual);
    expect(actual).toBeLessThanOrEqual(options.budget);
    expect(await listTitles('included', options)).toEqual(
      expect.arrayContaining(['Markt', 'Lesung', 'Yoga']),
    );
    expect(await listTitles('omitted', options)).toContain('Aquarelle');
  }
  expect(listExportsContainingEvents(app.db, [app.getEventId('Aquarelle')])).toEqual([]);
  expect((await fetchPreview()).last.changes).toEqual([]);
});

test('a pick covers its repeats, survives any budget and a merge, and can be undone', async () => {
  const { app, setPick, listTitles, fetchPreview } = await createRegion();
  const action = await setPick('Yoga');
  expect(await fetchPreview({ budget: 1 })).toMatchObject({ dates: 3 });
  await app.undo(action);
  expect(await listTitles('pick')).toEqual([]);
  await setPick('Oper');
  const ids = ['Jazz', 'Oper'].map(app.getEventId);
  await app.api.events.merge.$post({ json: { ids, into: ids[0] } });
  expect(await listTitles('pick')).toEqual(['Jazz']);
  await setPick('Jazz', false);
  expect(await listTitles('pick')).toEqual([]);
});

test.each([
  ['weekend', '2026-03-02T12:00Z', '2026-03-06', '2026-03-08'],
  ['weekend', '2026-03-07T23:30Z', '2026-03-08', '2026-03-08'],
  ['next-weekend', '2026-03-08T12:00Z', '2026-03-13', '2026-03-15'],
  ['next-week', '2026-03-26T12:00Z', '2026-03-30', '2026-04-05'],
] as const)('the preset %s at %s', (preset, now, from, to) => {
  expect(getPresetRange(preset, Date.parse(now), 'Europe/Berlin')).toEqual({ from, to });
});

test('commands pick an event, write a listing and print what is left out', { timeout: 60_000 }, async () => {
  const { app } = await createRegion();
  const id = String(app.getEventId('Oper'));
  await app.close();
  const { runCommand, runJson, dataDir } = createCliRunner(app.dataDir);
  const file = join(dataDir, 'listing.html');
  await runCommand('pick', id);
  const args = ['--town', 'Neustadt', '--from', WEEK.from, '--to', WEEK.to, '--one-line', '--words', '5'];
  expect(await runJson('print', file, ...args)).toContainEqual(
    expect.objectContaining({ title: 'Jazz', state: 'omitted' }),
  );
  expect(load(readFileSync(file, 'utf8'))('h3').text()).toBe('Oper');
  expect(await runCommand('print', join(file, 'a.docx'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(file),
  });
});
