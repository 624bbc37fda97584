import { expect, test } from 'vitest';
import type { SearchEntry } from '../../../../src-main/modules/publishing/site/serializers/browser-scripts.ts';
import { createEvent, createSiteFixture } from './fixture.ts';

test('the search data covers a series until its last date', async () => {
  const { publish, readFile } = await createSiteFixture([
    createEvent('Führung', '20260303T110000', { RRULE: 'FREQ=DAILY;COUNT=40' }),
  ]);
  await publish();
  const entry: SearchEntry = JSON.parse(readFile('assets/search-data.js').split('\n')[2].slice(0, -1));
  const [lastDay, label] = entry[5].at(-1)!;
  expect(lastDay).toBe('2026-04-11');
  expect(label).toMatch(/^15 March.+11 April/);
});

test('venues whose names differ only where a slug drops characters have separate pages', async () => {
  const prefix = 'Kultur- und Begegnungszentrum der Evangelischen Kirchengemeinde';
  const venueNames = [`${prefix} Nord`, `${prefix} Süd`, 'Театр 1', 'Музей 1'];
  const { publish, loadPage, listTexts } = await createSiteFixture(
    venueNames.map((name, index) =>
      createEvent(`Termin ${index}`, `2026031${index}T190000`, { LOCATION: name }),
    ),
  );
  await publish();
  const venuePaths = loadPage('venues.html')('.directory a')
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(venuePaths.flatMap((path) => listTexts(path, 'h1')).sort()).toEqual(venueNames.toSorted());
});

test('a series’ page names its usual venue, even if the next date is elsewhere', async () => {
  const series = createEvent('Chor', '20260303T190000', { LOCATION: 'Kirche', RRULE: 'FREQ=WEEKLY;COUNT=4' });
  const { publish, listTexts, getEventPath } = await createSiteFixture([
    series,
    {
      UID: series.UID,
      SUMMARY: 'Chor',
      DTSTART: series.DTSTART,
      'RECURRENCE-ID': series.DTSTART,
      LOCATION: 'Schule',
    },
  ]);
  await publish();
  expect(listTexts(getEventPath('Chor'), 'dd a')).toEqual(['Kirche']);
  expect(listTexts(getEventPath('Chor'), '.dates .facts')).toEqual(['Schule']);
});

test('a long run does not delay the notice that the front page’s days have passed', async () => {
  const { publish, loadPage } = await createSiteFixture([
    createEvent('Lesung', '20260304T190000'),
    createEvent('Aquarelle', '20260201', { DTEND: '20261201' }),
    ...Array.from({ length: 2 }, (_, index) => createEvent(`Termin ${index}`, `2026031${index}T190000`)),
  ]);
  await publish();
  for (const path of ['index.html', 'embed.html'])
    expect(loadPage(path)('.expired').attr('data-show-after'), path).toBe('2026-03-11');
});
