import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { excludeScope } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { getTownFile } from '../../../src-main/modules/publishing/public-files.ts';
import { AGENDA_FILES } from '../../../src-main/modules/publishing/model.ts';
import { DAY, MINUTE } from '../../../src-main/shared/units.ts';
import { takeDownEvent } from '../../../src-main/modules/events/queries/removal.ts';
import { renderVevent } from '../../support/calendars.ts';
import { createTestApp } from '../../support/app.ts';
import { createConcertEvent, applyEventVerdict, MARKET_EVENT, createPublishingFixture } from './town.ts';

const FILES = Object.keys(AGENDA_FILES).sort();

async function runJobsAfter(app, ms) {
  app.clock.advance(ms);
  app.jobs.startDue();
  await app.jobs.waitUntilIdle();
}

test('unapproved events are not published, and an approval is published automatically', async () => {
  const {
    desk: app,
    hall,
    root,
    readPublishedFile,
    publish,
    readPublishedCalendar,
  } = await createPublishingFixture();
  await publish();
  expect(readdirSync(join(root, 'bad-tolz'))).toEqual(expect.arrayContaining(FILES));
  expect(readPublishedCalendar()).toEqual([]);

  await applyEventVerdict(app, 'approve', 'Market');
  expect(readPublishedCalendar().map(({ start }) => start)).toEqual([
    '2026-03-14T07:00:00Z',
    '2026-03-21T07:00:00Z',
    '2026-03-28T07:00:00Z',
    '2026-04-04T06:00:00Z',
  ]);
  for (const name of FILES) {
    const text = readPublishedFile(name).replaceAll('\r\n ', '');
    expect(text, name).toContain(hall.url('/whats-on'));
    expect(text, name).not.toMatch(/secret|Spring concert/);
  }
});

test('a cancelled date is published at once: the UIDs are unchanged, and only its SEQUENCE increases', async () => {
  const { desk: app, publish, readPublishedCalendar, republish } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve');
  await publish();
  const before = readPublishedCalendar();
  const date = 'TZID=Europe/Berlin:20260321T080000';
  await republish(
    createConcertEvent(),
    MARKET_EVENT,
    renderVevent(
      'UID:market',
      `RECURRENCE-ID;${date}`,
      `DTSTART;${date}`,
      'SUMMARY:Market',
      'LOCATION:Square',
      'STATUS:CANCELLED',
    ),
  );
  expect(readPublishedCalendar()).toEqual(
    before.with(2, { ...before[2], sequence: 1, summary: 'Cancelled: Market' }),
  );
});

test('a changed event stays as approved, with a notice, until the editor decides', async () => {
  const {
    desk: app,
    readPublishedFile,
    publish,
    readPublishedCalendar,
    republish,
  } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve');
  await publish();
  const [approved] = readPublishedCalendar();
  await republish(createConcertEvent().replace('T1930', 'T2000'), MARKET_EVENT);
  expect(readPublishedCalendar()[0]).toEqual({ ...approved, sequence: 1 });
  expect(readPublishedFile('index.html')).toContain('Details have changed, see source.');

  await applyEventVerdict(app, 'approve');
  expect(readPublishedCalendar()[0]).toEqual({ ...approved, sequence: 2, start: '2026-03-03T19:00:00Z' });
  expect(readPublishedFile('index.html')).not.toContain('Details have changed');
});

test('an exclusion made by another process empties every file', async () => {
  const { desk: app, readPublishedFile, publish } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve');
  await publish();
  excludeScope(createTestApp({ dataDir: app.dataDir, clock: app.clock }), app.user, 'hall.localhost');
  await runJobsAfter(app, 0);
  for (const name of FILES) expect(readPublishedFile(name), name).not.toMatch(/Market|hall\.localhost/);
});

test('past events are removed over time, and unchanged files are not rewritten', async () => {
  const { desk: app, root, readPublishedFile, publish } = await createPublishingFixture();
  await applyEventVerdict(app, 'approve', 'Spring concert');
  await publish();
  const page = join(root, 'bad-tolz/index.html');
  const { ino, mtimeMs } = statSync(page);
  await applyEventVerdict(app, 'reject', 'Market');
  await runJobsAfter(app, 2 * MINUTE);
  expect(statSync(page)).toMatchObject({ ino, mtimeMs });

  await runJobsAfter(app, 2 * DAY);
  expect(readPublishedFile('index.html')).toContain('No events are listed');
});

test('an unwritable output directory is reported, and written again once it is writable', async () => {
  const { desk: app, root, publish, readPublishedCalendar } = await createPublishingFixture();
  const getPublicationProblem = async () => (await (await app.api.publication.$get()).json()).problem;
  await publish();
  rmSync(root, { recursive: true });
  writeFileSync(root, '');
  await applyEventVerdict(app, 'approve');
  expect(await getPublicationProblem()).toMatchObject({ code: 'folderIsFile' });

  rmSync(root);
  await runJobsAfter(app, MINUTE);
  expect(await getPublicationProblem()).toBeNull();
  expect(readPublishedCalendar()).toHaveLength(5);
});

test('an invalid output directory or public URL is refused with a problem code, and the saved values are unchanged', async () => {
  const { desk: app, root, publish } = await createPublishingFixture();
  await publish(` "${root}" `, 'example.org/agenda');
  const getProblemCode = async (...args) => (await (await publish(...args)).json()).problem.code;
  expect(await getProblemCode('www')).toBe('folderNotAbsolute');
  expect(await getProblemCode(join(root, 'bad-tolz/index.html'))).toBe('folderIsFile');
  expect(await getProblemCode(root, 'ftp://example.org')).toBe('publicAddressWrong');
  expect(await (await app.api.publication.$get()).json()).toMatchObject({
    folder: root,
    address: 'https://example.org/agenda/',
  });
});

test.each(['../../up', '..', 'C:\\Windows', '東京'])(
  'a town named %s is written inside the output directory',
  async (name) => {
    const { root, publish } = await createPublishingFixture(name);
    await publish();
    const written = readdirSync(dirname(root), { recursive: true, encoding: 'utf8' });
    expect(written.filter((path) => !/^www(?:\/[a-z\d-]+(?:$|\/)|$)/.test(path))).toEqual([]);
    expect(written.filter((path) => FILES.includes(basename(path)))).toHaveLength(FILES.length);
  },
);

test('the files of a removed town and the temporary files of a killed process are deleted', async () => {
  const { desk: app, root, publish } = await createPublishingFixture();
  const { id } = await (await app.api.towns.$post({ json: { name: 'Lenggries' } })).json();
  await publish();
  const tempFile = join(root, 'bad-tolz/.copytaster-99999999-1-index.html.tmp');
  writeFileSync(tempFile, 'half');
  await app.api.towns[':id'].$delete({ param: { id: String(id) } });
  await applyEventVerdict(app, 'approve');
  expect(readdirSync(root)).toEqual(['bad-tolz']);
  expect(existsSync(tempFile)).toBe(false);
});

test('a file is rendered on request with current data in the town’s language, without an output directory', async () => {
  const { desk: app } = await createPublishingFixture();
  const page = async () => new TextDecoder().decode((await getTownFile(app, 1, 'index.html')).body);
  expect(await page()).not.toContain('Market');
  await applyEventVerdict(app, 'approve');
  expect(await page()).toContain('Market');
  await app.api.towns[':id'].language.$put({ param: { id: '1' }, json: { language: 'de' } });
  expect(await page()).toContain('Termine in Bad Tölz');
  await expect(getTownFile(app, 1, 'constructor')).rejects.toThrow('notFound');
});

test('a takedown, a source rename and a venue rename all update the output directory', async () => {
  const { desk: app, readPublishedFile, publish } = await createPublishingFixture();
  const [concertId] = await applyEventVerdict(app, 'approve');
  await publish();
  const param = { id: '1' };
  await app.api.sources[':id'].$patch({ param, json: { title: 'The town hall' } });
  await runJobsAfter(app, MINUTE);
  expect(readPublishedFile('index.html')).toContain('>The town hall</a>');

  await app.api.towns[':id'].venues.$post({
    param,
    json: { name: 'Old Square', address: null, aliases: ['Square'] },
  });
  await app.jobs.catchUp();
  expect(readPublishedFile('index.html')).toContain('Old Square');

  app.db.transaction(() => takeDownEvent(app.db, concertId));
  await app.jobs.catchUp();
  for (const name of FILES) expect(readPublishedFile(name), name).not.toContain('Spring concert');
});
