import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { findCandidates } from '../../../src-main/modules/publishers/requests/candidates.ts';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { draftReply } from '../../../src-main/modules/publishers/requests/correspondence.ts';
import { listPublishers } from '../../../src-main/modules/publishers/list.ts';
import { blockUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { AGENDA_FILES, PURGE_JOB_NAME } from '../../../src-main/modules/publishing/model.ts';
import { publishToDirectory, stopPublishing } from '../../../src-main/modules/publishing/service.ts';
import { HOUR, MEGABYTE } from '../../../src-main/shared/units.ts';
import { Db } from '../../../src-main/platform/database/connection.ts';
import { listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { takedowns } from '../../../src-main/platform/database/migrations/014/takedowns.ts';
import { findPageText } from '../../../src-main/modules/articles/queries/pages.ts';
import { recordPublicationDirectory } from '../../../src-main/modules/publishing/queries/publication.ts';
import { createStoryInserter } from '../../support/archive.ts';
import { createTestApp, createTempDirectory } from '../../support/app.ts';
import { renderRss, createEntry, type Entry } from '../../support/feeds.ts';
import { createArticlePage } from '../../support/pages.ts';
import { CHOIR, CONCERT, MARKET, createTownFixture } from '../../support/town.ts';
import { findFilesContaining } from './support.ts';

const ORIGINAL = {
  title: 'Mayor named in inquiry',
  summary: 'The zyxwitness accused the mayor.',
  link: '/politics/mayor-named-in-inquiry',
  guid: 'urn:48213',
};
const REWRITE = {
  title: 'Council opens review',
  summary: 'Officials examine procurement.',
  link: '/politics/council-opens-a-review',
  guid: 'urn:48213',
};

async function createAppWithFeed() {
  const app = createTestApp();
  const site = await app.startPublisher('paper.localhost', { '/feed': renderRss([]) });
  app.addSource(site.url('/feed'), { pages: 'none' });
  const emptyBackup = await createBackup(app, 'manual');
  const date = app.clock.now();
  const publish = async (...entries: Entry[]) => {
    site.routes['/feed'] = renderRss(entries.map((entry) => ({ date, ...entry })));
    await app.crawl(HOUR);
  };
  await publish(ORIGINAL);
  return {
    desk: app,
    site,
    publish,
    emptyBackup,
    id: app.listStories()[0].id,
    backup: await createBackup(app, 'manual'),
  };
}

describe('a takedown covers every version', () => {
  test.each([true, false])(
    'in a backup from before a rewrite (revisions recorded: %s)',
    async (hasRevisions) => {
      const { desk: app, publish, id, backup } = await createAppWithFeed();
      await publish(REWRITE);
      expect(app.listStories()).toMatchObject([{ id, title: REWRITE.title }]);
      if (!hasRevisions) app.db.run('delete from story_revisions');
      await takeDownItem(app, app.user, { type: 'story', id });
      await app.jobs.catchUp();
      expect(findFilesContaining(app.dataDir, 'zyxwitness')).toEqual([]);
      await restoreFromBackup(app, backup.file);
      await publish({ ...ORIGINAL, guid: 'new', link: '/copy' });
      expect(app.listTitles()).toEqual([]);
    },
  );

  test('when a rewrite under the same guid was imported as a second story', async () => {
    const { desk: app, site, publish, backup } = await createAppWithFeed();
    await publish({ ...REWRITE, date: app.clock.now() + HOUR });
    await takeDownItem(app, app.user, findCandidates(app.db, site.url(REWRITE.link))[0]);
    expect(app.listTitles()).toEqual([]);
    await restoreFromBackup(app, backup.file);
    expect(app.listTitles()).toEqual([]);
  });

  test('when a URL is blocked that only a backup holds', async () => {
    const { desk: app, site, publish, emptyBackup, backup } = await createAppWithFeed();
    await publish(REWRITE);
    await restoreFromBackup(app, emptyBackup.file);
    await blockUrl(app, app.user, site.url(ORIGINAL.link));
    await app.jobs.catchUp();
    for (const word of ['zyxwitness', 'procurement'])
      expect(findFilesContaining(app.dataDir, word)).toEqual([]);
    await restoreFromBackup(app, backup.file);
    await publish(REWRITE);
    expect(app.listTitles()).toEqual([]);
  });

  test('when the story changes its slug and then its guid after a block', async () => {
    const { desk: app, site, publish } = await createAppWithFeed();
    const [first, second] = ['/news/flood-closes-the-bridge', '/news/bridge-shut-by-water'];
    await blockUrl(app, app.user, site.url(first));
    await publish({ title: 'Flood', link: first, guid: 'urn:90001' });
    await publish({ title: 'Bridge shut', link: second, guid: 'urn:90001' });
    await publish({ title: 'Water falls', link: second, guid: 'urn:90002' });
    expect(app.listTitles()).toEqual([ORIGINAL.title]);
  });

  test('when a stored story moves to a blocked URL', async () => {
    const { desk: app, site, publish } = await createAppWithFeed();
    await blockUrl(app, app.user, site.url(REWRITE.link));
    await publish(REWRITE);
    expect(app.listTitles()).toEqual([]);
    expect(findFilesContaining(app.dataDir, 'zyxwitness')).toEqual([]);
  });
});

test('a takedown of one record number does not affect another at the same path', async () => {
  const { desk: app, site, publish } = await createAppWithFeed();
  await publish({ title: 'Theft', link: '/notice?ref=24-01' });
  await takeDownItem(app, app.user, findCandidates(app.db, site.url('/notice?ref=24-01'))[0]);
  await publish(
    { title: 'Reworded', link: '/notice?ref=24-01' },
    { title: 'Fire', link: '/notice?ref=24-02', summary: 'A barn burnt.' },
  );
  expect(app.listTitles()).toEqual(['Fire', ORIGINAL.title]);
});

test('a takedown of a watched document covers its earlier and later versions', async () => {
  const app = createTestApp();
  const site = await app.startPublisher('council.localhost');
  app.addSource(site.url('/minutes'), { kind: 'document' });
  const publishVersion = async (word: string) => {
    site.routes['/minutes'] = createArticlePage('Minutes', { word });
    await app.crawl(6 * HOUR);
  };
  for (const word of ['zyxfirst', 'zyxsecond']) await publishVersion(word);
  expect(app.listStories()).toHaveLength(2);
  await takeDownItem(app, app.user, { type: 'story', id: app.listStories()[0].id });
  await publishVersion('zyxthird');
  expect(app.listTitles()).toEqual([]);
  expect(findFilesContaining(app.dataDir, 'zyx')).toEqual([]);
});

test('the candidate search finds what a tombstone would match, and blocking its URL is refused', async () => {
  const { desk: app, site, publish } = await createAppWithFeed();
  await publish(REWRITE, createEntry('Ferry fares rise'));
  const url = site.url(REWRITE.link);
  const urls = [
    url.replace('//', '//m.'),
    url.replace('//', '//amp.'),
    url.replace('/politics', '/amp/politics'),
    `${url}/amp`,
    `${url}/amp/`,
    `${url}.amp`,
    `${url}?outputType=amp`,
    `${url}.`,
    site.url(ORIGINAL.link),
  ];
  const titles = [
    `${REWRITE.title} - The Paper`,
    `${REWRITE.title} | Politics | The Paper`,
    `Paper – ${REWRITE.title}`,
    `${ORIGINAL.title} - The Paper`,
  ];
  for (const input of [...urls, ...titles])
    expect(
      findCandidates(app.db, input).map(({ title }) => title),
      input,
    ).toEqual([REWRITE.title]);
  for (const input of urls)
    await expect(blockUrl(app, app.user, input), input).rejects.toThrow('addressIsHeld');
  expect(findCandidates(app.db, `${url}-board`)).toEqual([]);
});

describe('no text remains on disk', () => {
  test('of a page that was read through a redirect to an erased publisher', async () => {
    const app = createTestApp();
    const paper = await app.startPublisher('paper.localhost', {
      '/article': createArticlePage('Inquiry', { word: 'zyxwitness' }),
    });
    const aggregator = await app.startPublisher('links.localhost', {
      '/feed': renderRss([]),
      '/out/1': { status: 302, headers: { location: paper.url('/article') } },
    });
    app.addSource(aggregator.url('/feed'), { pages: 'all' });
    await app.crawl();
    aggregator.routes['/feed'] = renderRss([{ title: 'Inquiry', link: '/out/1' }, createEntry('Ferry')]);
    await app.crawl(HOUR);
    const { id } = app.listStories().find(({ title }) => title === 'Inquiry');
    expect(findPageText(app.db, id)).toContain('zyxwitness');

    // The migration derives the same redirect from the ledger, for pages that were read before format 14.
    const recorded = app.db.all('select * from page_redirects');
    app.db.run('delete from page_redirects');
    app.db.run(/insert or ignore into page_redirects[^;]+/.exec(takedowns)[0]);
    expect(app.db.all('select * from page_redirects')).toEqual(recorded);

    await createBackup(app, 'manual');
    excludeScope(app, app.user, 'paper.localhost');
    expect(app.listTitles()).toEqual(['Ferry']);
    liftExclusion(app, 'paper.localhost');
    expect(app.listTitles()).toEqual(['Ferry', 'Inquiry']);
    await eraseScope(app, app.user, 'paper.localhost');
    expect(findFilesContaining(app.dataDir, 'yxwitness')).toEqual([]);
  });

  test('in the search index of a database over 100 MB', async () => {
    const app = createTestApp();
    const id = createStoryInserter(app, 'paper.localhost')(app.clock.now(), { title: 'Zyxwitness speaks' });
    new Db(app.db.sqlite.name).runAndClose((db) =>
      db.sqlite.exec(
        `create table padding as select zeroblob(${110 * MEGABYTE}); pragma wal_checkpoint(truncate)`,
      ),
    );
    expect(statSync(app.db.sqlite.name).size).toBeGreaterThan(100 * MEGABYTE);
    await takeDownItem(app, app.user, { type: 'story', id });
    await app.jobs.catchUp();
    expect(findFilesContaining(app.dataDir, 'yxwitness')).toEqual([]);
  });

  test('in a damaged database that was set aside', async () => {
    const { desk: app, id, backup } = await createAppWithFeed();
    const directory = join(app.dataDir, 'damaged', '2026-03-01T080000.000Z');
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, 'copytaster.db'), readFileSync(backup.file).fill(0, 0, 200));
    await takeDownItem(app, app.user, { type: 'story', id });
    await app.jobs.catchUp();
    expect(findFilesContaining(app.dataDir, 'zyxwitness')).toEqual([]);
  });

  test('in former publication directories, which gain no event', async () => {
    const town = createTownFixture();
    await town.addCalendar('hall', [CONCERT, CHOIR]);
    await town.addCalendar('city', [MARKET]);
    await town.crawl();
    await town.setVerdict('approve', town.getEventId('Konzert'), town.getEventId('Markt'));
    const root = createTempDirectory();
    for (const name of ['moved', 'stopped']) await publishToDirectory(town, join(root, name));
    stopPublishing(town.db);
    await town.setVerdict('approve', town.getEventId('Chor'));

    await takeDownItem(town, town.user, { type: 'event', id: town.getEventId('Konzert') });
    expect(['Konzert', 'Chor'].flatMap((title) => findFilesContaining(root, title))).toEqual([]);
    expect(findFilesContaining(root, 'Markt').filter((file) => basename(file) in AGENDA_FILES)).toHaveLength(
      10,
    );
    excludeScope(town, town.user, 'city.localhost');
    await town.jobs.catchUp();
    expect(findFilesContaining(root, 'Markt')).toEqual([]);
  });
});

test('an unreadable former publication directory is reported in the reply, and blocks no backup', async () => {
  const { desk: app, id } = await createAppWithFeed();
  const file = join(createTempDirectory(), 'not-a-directory');
  writeFileSync(file, '');
  recordPublicationDirectory(app.db, file);
  const { requestId } = await takeDownItem(app, app.user, { type: 'story', id });
  await createBackup(app, 'manual');
  await app.jobs.catchUp();
  expect(draftReply(app, requestId).body).toContain('not yet complete');
  expect(app.errors.splice(0)).toContainEqual(expect.objectContaining({ job: PURGE_JOB_NAME }));
});

test('excluding a publisher on a shared feed host excludes only its domain and its own feed', async () => {
  const app = createTestApp();
  const host = await app.startPublisher('feeds.localhost');
  for (const name of ['Courier', 'Herald']) {
    const home = `http://${name.toLowerCase()}.localhost`;
    const entries = [createEntry(`${name} story`, { link: `${home}/1` }), createEntry(`${name} proxied`)];
    host.routes[`/${name}`] = renderRss(entries, { title: name, channel: `<link>${home}/</link>` });
    app.addSource(host.url(`/${name}`), { pages: 'none' });
  }
  await app.crawl();
  expect(listPublishers(app.db).map(({ title, site }) => [title, site])).toEqual([
    ['Courier', 'courier.localhost'],
    ['Herald', 'herald.localhost'],
    [null, 'feeds.localhost'],
  ]);

  const json = { scope: 'courier.localhost' };
  await app.api.exclusions.$post({ json });
  const entryCount = app.listLedger().length;
  await app.crawl(HOUR);
  expect(app.listTitles()).toEqual(['Herald proxied', 'Herald story']);
  const sent = app
    .listLedger()
    .slice(entryCount)
    .filter(({ outcome }) => outcome !== 'refused');
  expect(sent.map(({ url }) => url)).toEqual([host.url('/Herald')]);

  const { undo } = await (await app.api.exclusions.lift.$post({ json })).json();
  expect(listExclusions(app.db)).toEqual([]);
  expect(app.listTitles()).toHaveLength(4);
  await app.api.undo.$post({ json: { undo } });
  expect(app.listTitles()).toEqual(['Herald proxied', 'Herald story']);
});
