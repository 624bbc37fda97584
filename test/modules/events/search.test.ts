import { expect, test } from 'vitest';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';

async function createTownWithEvents() {
  const town = createTownFixture();
  await town.addCalendar('kultur', [CONCERT, MARKET]);
  await town.crawl();
  const searchTitles = async (q: string) =>
    (await (await town.api.search.events.$get({ query: { q } })).json()).events.map(({ title }) => title);
  return { town, searchTitles };
}

test('an event is found by its current text after an edit and after its undo', async () => {
  const { town, searchTitles } = await createTownWithEvents();
  const edit = await town.editEvent(town.getEventId('Konzert'), { set: { title: 'Liederabend' } });
  expect([await searchTitles('konzert'), await searchTitles('liederabend')]).toEqual([[], ['Liederabend']]);
  await town.undo(edit);
  expect([await searchTitles('konzert'), await searchTitles('liederabend')]).toEqual([['Konzert'], []]);
});

test('an event is found again after its exclusion is lifted', async () => {
  const { town, searchTitles } = await createTownWithEvents();
  const json = { scope: 'kultur.localhost' };
  await town.api.exclusions.$post({ json });
  expect(await searchTitles('stadthalle')).toEqual([]);
  await town.api.exclusions.lift.$post({ json });
  expect(await searchTitles('stadthalle')).toEqual(['Konzert']);
});

test('a verdict that changes no text does not write to the search index', async () => {
  const { town, searchTitles } = await createTownWithEvents();
  const readIndexRows = () => town.db.all('select * from event_search_data');
  const before = readIndexRows();
  await town.setVerdict('approve', town.getEventId('Konzert'), town.getEventId('Markt'));
  expect(readIndexRows()).toEqual(before);
  expect(await searchTitles('markt')).toEqual(['Markt']);
});
