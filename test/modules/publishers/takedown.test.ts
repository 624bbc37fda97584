import { describe, expect, test } from 'vitest';
import { findCandidates } from '../../../src-main/modules/publishers/requests/candidates.ts';
import {
  blockUrl,
  resolveItemByUrl,
  takeDownItem,
} from '../../../src-main/modules/publishers/takedowns/service.ts';
import { AGENDA_FILES } from '../../../src-main/modules/publishing/model.ts';
import { publishToDirectory } from '../../../src-main/modules/publishing/service.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createTestApp, createTempDirectory, type TestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';
import { createRawBackup, findFilesContaining, logRequest } from './support.ts';

const ARTICLE = {
  title: 'Mayor named in inquiry',
  summary: 'The zyxwitness told the inquiry that the mayor had known.',
  link: '/politics/mayor-named-in-inquiry',
  guid: 'urn:48213',
};

const takeDownByUrl = (app: TestApp, url: string) =>
  takeDownItem(app, app.user, resolveItemByUrl(app.db, url)!);

describe('P22: a story that was taken down', () => {
  test('does not have its id reused, so a verdict from a stale client changes nothing', async () => {
    const app = createTestApp();
    const insertArchiveStory = createStoryInserter(app, 'paper.localhost', 'inbox');
    const id = insertArchiveStory(app.clock.now(), {
      title: ARTICLE.title,
      url: `http://paper.localhost${ARTICLE.link}`,
    });
    await takeDownItem(app, app.user, { type: 'story', id });
    insertArchiveStory(app.clock.now(), { title: 'Ferry fares rise' });
    await app.api.stories.verdicts.$post({ json: { ids: [id], state: 'spiked' } });
    expect(app.listStories()).toMatchObject([{ title: 'Ferry fares rise', state: 'inbox' }]);
  });
  test('is not reimported with a new id or tracking parameters, from another source or after a restart', async () => {
    const {
      app,
      publishers: outlets,
      publishEntries: publish,
    } = await createFeedFixture(['Courier', 'Herald']);
    const { site } = outlets.Courier;
    await publish('Courier', ARTICLE, { title: 'Ferry fares rise' });
    await takeDownByUrl(app, site.url(`${ARTICLE.link}?utm_source=mail`));
    expect(app.listTitles()).toEqual(['Ferry fares rise']);

    const variants = [
      { ...ARTICLE, guid: 'new-id' },
      { title: 'Reworded', link: `${ARTICLE.link}/?fbclid=1` },
      { title: 'Reworded again', link: `${ARTICLE.link}?tracker-of-their-own=7` },
      { ...ARTICLE, title: 'Moved', link: '/archive/1' },
      { ...ARTICLE, guid: 'other', link: '/2026/copy', title: 'MAYOR NAMED IN INQUIRY!' },
    ];
    for (const entry of variants) {
      site.routes['/feed'] = renderRss([entry]);
      await app.crawl(HOUR);
      expect(app.listTitles(), JSON.stringify(entry)).toEqual(['Ferry fares rise']);
    }

    const reopened = await app.restart();
    outlets.Herald.site.routes['/feed'] = renderRss([
      { title: 'Their headline for it', link: site.url(ARTICLE.link) },
      { ...ARTICLE, link: '/syndicated' },
      { title: ARTICLE.title, summary: 'Another town has an inquiry of its own.', link: '/own' },
    ]);
    await reopened.crawl(HOUR);
    expect(reopened.listStories().map(({ url }) => new URL(url!).pathname)).toEqual(['/own', '/1']);
    expect(resolveItemByUrl(reopened.db, site.url(ARTICLE.link))).toBeNull();
  });

  test('is removed with its stored copies, and leaves no text in any file', async () => {
    const {
      app,
      publishers: outlets,
      addEntry: list,
      publishEntries: publish,
    } = await createFeedFixture(['Courier', 'Herald']);
    list('Herald', { ...ARTICLE, link: '/syndicated' });
    await publish('Courier', ARTICLE);
    await createRawBackup(app);
    expect(findFilesContaining(app.dataDir, 'zyxwitness').length).toBeGreaterThan(1);

    await takeDownByUrl(app, outlets.Courier.site.url(ARTICLE.link));
    await app.jobs.catchUp();
    expect(app.listTitles()).toEqual([]);
    expect(findFilesContaining(app.dataDir, 'zyxwitness')).toEqual([]);
  });

  test('does not block other stories with the same URL or the same text', async () => {
    const {
      app,
      publishers: outlets,
      publishEntries: publish,
      getStoryId: idOf,
    } = await createFeedFixture(['Police']);
    await publish('Police', { title: 'Theft', link: '/news' }, { title: 'Fire', link: '/news' });
    expect(() => resolveItemByUrl(app.db, outlets.Police.site.url('/news'))).toThrow('addressIsShared');
    await takeDownItem(app, app.user, { type: 'story', id: idOf('Theft') });
    await publish('Police', { title: 'Flood', link: '/news' });
    expect(app.listTitles()).toEqual(['Fire', 'Flood']);

    const forecast = { title: 'Forecast', summary: 'The weather for the coast, hour by hour.' };
    for (const day of [1, 2, 3]) {
      await publish('Police', { ...forecast, link: `/weather/${day}` });
      if (day === 2) await takeDownByUrl(app, outlets.Police.site.url('/weather/2'));
      app.clock.advance(DAY);
    }
    const forecasts = app.listStories().filter(({ title }) => title === 'Forecast');
    expect(forecasts.map(({ url }) => url!.at(-1))).toEqual(['3', '1']);
  });

  test('can be blocked by URL before it is imported, but a home page cannot', async () => {
    const { app, publishers: outlets, publishEntries: publish } = await createFeedFixture(['Courier']);
    const { site } = outlets.Courier;
    expect(() => resolveItemByUrl(app.db, site.url(ARTICLE.link))).toThrow('nothingAtAddress');
    await expect(blockUrl(app, app.user, site.url('/'))).rejects.toThrow('addressIsHomePage');
    await blockUrl(app, app.user, site.url(ARTICLE.link));
    await publish('Courier', ARTICLE);
    expect(app.listTitles()).toEqual([]);
  });

  test('is found by its title, or by a URL within a sentence', async () => {
    const { app, publishers: outlets, publishEntries: publish } = await createFeedFixture(['Courier']);
    await publish('Courier', ARTICLE, { title: 'Ferry fares rise' });
    const url = outlets.Courier.site.url(ARTICLE.link);
    for (const input of ['„mayor named“', `Please remove ${url}.`, `<${url}#comments>`, `${url}?share=3`]) {
      expect(
        findCandidates(app.db, input).map(({ title }) => title),
        input,
      ).toEqual([ARTICLE.title]);
    }
    expect(findCandidates(app.db, '')).toEqual([]);
  });
});

test('P22: a taken-down event is removed from every published file at once, and is not reimported', async () => {
  const town = createTownFixture();
  const page = 'http://venue.localhost/concert.pdf';
  const concert = { ...CONCERT, SUMMARY: 'Zyxkonzert', URL: page };
  const hall = await town.addCalendar('hall', [concert, MARKET]);
  await town.crawl();
  await town.setVerdict('approve', town.getEventId('Zyxkonzert'), town.getEventId('Markt'));
  const directory = createTempDirectory();
  await publishToDirectory(town, directory);
  await town.api.towns[':id'].exports.$post({
    ...town.param(1),
    json: { from: '2026-03-02', to: '2026-03-31', format: 'cms' },
  });
  await createRawBackup(town);
  expect(findFilesContaining(directory, 'Zyxkonzert')).toEqual(
    expect.arrayContaining(Object.keys(AGENDA_FILES)),
  );

  const request = await logRequest(town, { target: page });
  await request.act({ deed: 'take-down', item: resolveItemByUrl(town.db, `${page}?utm_medium=x`) });
  expect(findFilesContaining(directory, 'Zyxkonzert')).toEqual([]);
  expect(findFilesContaining(directory, 'Markt')).toEqual(expect.arrayContaining(Object.keys(AGENDA_FILES)));
  expect((await request.read()).request.steps[0].handovers.exports).toMatchObject([
    { town: 'Neustadt', format: 'cms' },
  ]);
  await town.jobs.catchUp();
  expect(findFilesContaining(town.dataDir, 'yxkonzert')).toEqual([]);

  hall.setEvents({ ...concert, UID: 'new', URL: `${page}?utm_source=ics` }, MARKET);
  const reopened = createTownFixture(await town.restart());
  await reopened.addCalendar('tourism', [{ ...concert, UID: 'theirs', URL: undefined }]);
  await reopened.recrawl();
  expect(Object.keys(reopened.getStates())).toEqual(['Markt']);
  expect(findFilesContaining(directory, 'Zyxkonzert')).toEqual([]);
});
