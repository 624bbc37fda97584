import { rmSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eraseScope } from '../../../src-main/modules/publishers/erasure/service.ts';
import {
  excludeScope,
  liftExclusion,
  previewExclusion,
} from '../../../src-main/modules/publishers/exclusions/service.ts';
import { exportExclusions, importExclusions } from '../../../src-main/modules/publishers/import-export.ts';
import { formatScope } from '../../../src-main/crawler/model/exclusion.ts';
import { parseScope } from '../../../src-main/crawler/model/scope-input.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { createBackup } from '../../../src-main/modules/backups/service.ts';
import { HOUR, MINUTE } from '../../../src-main/shared/units.ts';
import { parseExclusionList } from '../../../src-main/modules/publishers/exclusions/list-parser.ts';
import { listExclusions } from '../../../src-main/crawler/queries/exclusions.ts';
import { openDatabaseFile } from '../../../src-main/platform/database/open.ts';
import { getErasureStatus } from '../../../src-main/modules/publishers/erasure/queries.ts';
import { createTestApp } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createFeedFixture } from '../../support/feed-fixture.ts';
import { createArticlePage } from '../../support/pages.ts';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';
import { createRawBackup, findFilesContaining, runDueJobs } from './support.ts';

test.each([
  [' WWW.Example.ORG ', 'example.org'],
  ['https://www.example.org/Sport/?page=2#top', 'example.org/sport'],
  ['https://*.example.org/*', 'example.org'],
  ['Zürich.example/Städte/', 'xn--zrich-kva.example/städte'],
  ['example.org./a%3Fb c', 'example.org/a%3Fb%20c'],
])('%s parses to the scope %s, which round-trips', (input, name) => {
  expect(formatScope(parseScope(input))).toBe(name);
  expect(parseScope(name)).toEqual(parseScope(input));
});

test.each(['co.uk', 'two words.org', 'a.org,b.org', 'sport'])('%s is not a valid scope', (input) => {
  expect(() => parseScope(input)).toThrow(ProblemError);
});

test('the preview counts what an exclusion will hide, and lifting it restores exactly that', async () => {
  const {
    app,
    publishers: outlets,
    addEntry: list,
    publishEntries: publish,
  } = await createFeedFixture(['Courier', 'Digest']);
  list('Digest', { title: 'Linked', link: outlets.Courier.site.url('/sport/linked') });
  await publish('Courier', { title: 'Match', link: '/sport/match' }, { title: 'Cars', link: '/sportscars' });
  expect(previewExclusion(app, 'courier.localhost')).toMatchObject({
    sources: ['Courier'],
    stories: 3,
    covered: null,
  });
  expect(previewExclusion(app, 'courier.localhost/sport')).toMatchObject({ sources: [], stories: 2 });

  excludeScope(app, app.user, 'courier.localhost/sport', ' They asked. ');
  expect(app.listTitles()).toEqual(['Cars']);
  expect(listExclusions(app.db)).toMatchObject([{ note: 'They asked.', at: app.clock.now() }]);
  expect(() => liftExclusion(app, 'courier.localhost/sport/tennis')).toThrow('excludedMoreWidely');
  liftExclusion(app, 'courier.localhost/sport');
  expect(app.listTitles()).toEqual(['Cars', 'Linked', 'Match']);
});

describe('sharing exclusions', () => {
  test('an export imports into another installation with its notes, and hides the matching stories', async () => {
    const first = createTestApp();
    const notes = { 'courier.localhost': '=asked, "twice"; see other.example', 'bücher.example/a b': null };
    for (const [scope, note] of Object.entries(notes)) excludeScope(first, first.user, scope, note);
    const { app, publishEntries: publish } = await createFeedFixture(['Courier']);
    await publish('Courier', { title: 'Match' });

    const file = Buffer.from(exportExclusions(first));
    expect(await importExclusions(app, app.user, file)).toEqual({ added: 2, known: 0, refused: [] });
    const summarizeExclusions = (db) =>
      listExclusions(db)
        .map((each) => `${formatScope(each)} ${each.note}`)
        .sort();
    expect(summarizeExclusions(app.db)).toEqual(summarizeExclusions(first.db));
    expect(app.listTitles()).toEqual([]);
    expect(await importExclusions(app, app.user, file)).toMatchObject({ added: 0, known: 2 });
  });

  test.each([
    ['a.example\r\n\r\n# ours\r\nhttps://www.b.example/sport/\r\n', ['a.example', 'b.example/sport']],
    ['Domain;Notiz\na.example;bat darum\nb.example;siehe c.example', ['a.example', 'b.example']],
    ['a.example, b.example', ['a.example', 'b.example']],
    ['Excluded\nmünchen.example', ['xn--mnchen-3ya.example']],
  ])('reads %j', (text, names) => {
    for (const encoding of ['utf8', 'latin1'] as const) {
      expect(parseExclusionList(Buffer.from(text, encoding)).scopes.map(formatScope)).toEqual(names);
    }
  });

  test('an invalid line is refused individually, and a file of another format is refused', () => {
    expect(parseExclusionList(Buffer.from('a.example\nco.uk\nnonsense')).refused).toMatchObject([
      { line: 2, problem: { code: 'scopeTooWide' } },
      { line: 3, problem: { code: 'notAnAddress' } },
    ]);
    expect(() => parseExclusionList(Buffer.from('<opml>\n<outline xmlUrl="http://a.example/"/>'))).toThrow(
      'noExclusionsInFile',
    );
  });

  test('any text yields scopes or a ProblemError', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.webUrl(),
      fc.constantFrom('\n', ',', ';', '"', '%', 'a.example'),
    );
    const isHandled = (pieces: string[]) => {
      try {
        return parseExclusionList(Buffer.from(pieces.join(''))).scopes.length > 0;
      } catch (error) {
        return error instanceof ProblemError;
      }
    };
    await fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(isHandled(pieces)).toBe(true);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe('erasing', () => {
  async function createAppWithContent() {
    const town = createTownFixture();
    const entries = Array.from({ length: 12 }, (_, n) => ({
      title: `Qvheadline ${n}`,
      summary: `${'Filler. '.repeat(n * 150)} qvsummary`,
      link: `/${n}`,
    }));
    const site = await town.startPublisher('courier.localhost', {
      '/feed': renderRss(entries),
      '/robots.txt': '',
      '/notice': createArticlePage('Notice', { word: 'qvnotice' }),
      '*': createArticlePage('Page', { word: 'qvpagetext' }),
    });
    const digest = await town.startPublisher('digest.localhost', {
      '/feed': renderRss([
        { title: 'Qvlinked', link: site.url('/linked') },
        { title: 'Unrelated', link: '/own' },
      ]),
    });
    town.addSource(site.url('/feed'), { pages: 'all' });
    town.addSource(site.url('/notice'), { kind: 'document' });
    town.addSource(digest.url('/feed'), { pages: 'none' });
    await town.addCalendar('courier', [{ ...CONCERT, SUMMARY: 'Qvconcert' }]);
    await town.addCalendar('hall', [MARKET]);
    await town.crawl();
    await town.setVerdict('approve', town.getEventId('Qvconcert'));
    // An update leaves the previous text in free pages and old index segments.
    site.routes['/feed'] = renderRss(entries.map((entry) => ({ ...entry, summary: 'qvreworded' })));
    await town.crawl(HOUR);
    return { town, site, digest };
  }
  // The index prefix-compresses adjacent terms, so each token is searched for without its first letter.
  const WORDS = ['headline ', 'summary', 'reworded', 'pagetext', 'notice', 'linked', 'concert'].map(
    (word) => `v${word}`,
  );
  const findMarkerTokens = (directory: string) =>
    WORDS.filter((word) => findFilesContaining(directory, word).length > 0);

  test("removes the text from the database, its index and its backups, and keeps other publishers' content", async () => {
    const { town, site, digest } = await createAppWithContent();
    const backup = await createRawBackup(town);
    expect(findMarkerTokens(town.dataDir)).toEqual(WORDS);
    expect(findFilesContaining(town.dataDir, 'agetext')).not.toEqual([]);

    await eraseScope(town, town.user, 'courier.localhost');
    expect(findMarkerTokens(town.dataDir)).toEqual([]);
    for (const suffix of ['agetext', 'eworded'])
      expect(findFilesContaining(town.dataDir, suffix)).toEqual([]);
    expect([town.listTitles(), Object.keys(town.getStates())]).toEqual([['Unrelated'], ['Markt']]);
    const copy = openDatabaseFile(backup);
    expect(copy.column('select title from stories')).toEqual(['Unrelated']);
    copy.close();

    digest.routes['/feed'] = renderRss([{ title: 'Qvlinked anew', link: site.url('/anew') }]);
    await town.crawl(HOUR);
    expect(findMarkerTokens(town.dataDir)).toEqual([]);

    liftExclusion(town, 'courier.localhost');
    await town.recrawl();
    expect(town.listTitles()).toContain('Qvheadline 3');
    expect(town.getStates()).toHaveProperty('Qvconcert', 'pending');
  });

  test('accepts every change made meanwhile, and rewrites the file once users pause', async () => {
    const { town } = await createAppWithContent();
    const savedNames = [];
    let isErasing = true;
    const erasure = eraseScope(town, town.user, 'courier.localhost').finally(() => (isErasing = false));
    const saveChange = async (name: string) => {
      await town.api.settings.$patch({ json: { 'newsroom.name': name } });
      town.db.run('insert into folders (name) values (?)', name);
    };
    while (isErasing) {
      savedNames.push(`Folder ${savedNames.length}`);
      await saveChange(savedNames.at(-1)!);
    }
    await erasure;
    expect(findMarkerTokens(town.dataDir)).toEqual([]);
    expect(getErasureStatus(town.db)).toMatchObject({ pending: true, isDeleting: false });

    await createBackup(town, 'manual');
    await town.crawl(11 * MINUTE);
    await runDueJobs(town);
    expect(getErasureStatus(town.db).pending).toBe(false);
    expect(town.db.value('pragma freelist_count')).toBe(0);
    expect(town.db.column('select name from folders order by id')).toEqual(savedNames);
    expect(town.db.value('pragma integrity_check')).toBe('ok');
  });

  test('reports a backup that cannot be opened, and completes after a restart', async () => {
    const { town } = await createAppWithContent();
    await createRawBackup(town, '2026-03-01T080000.000Z-manual.db');
    const damaged = await createRawBackup(town);
    writeFileSync(damaged, 'qvsummary, and no store at all');
    await expect(eraseScope(town, town.user, 'courier.localhost')).rejects.toThrow('erasureUnfinished');
    expect(town.errors.splice(0)).toHaveLength(1);
    expect(findFilesContaining(town.dataDir, 'qvsummary')).toEqual(['2026-03-02T080000.000Z-manual.db']);

    rmSync(damaged);
    const reopened = await town.restart();
    expect(getErasureStatus(reopened.db).pending).toBe(true);
    await runDueJobs(reopened);
    expect(getErasureStatus(reopened.db).pending).toBe(false);
  });
});
