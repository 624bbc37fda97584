import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SeededRandom } from '../../../../scripts/faults/seeded-random.ts';
import { listApprovedDates } from '../../../../src-main/modules/events/queries/approved-dates.ts';
import { excludeScope, liftExclusion } from '../../../../src-main/modules/publishers/exclusions/service.ts';
import { takeDownItem } from '../../../../src-main/modules/publishers/takedowns/service.ts';
import {
  getPublication,
  publishToDirectory,
  stopPublishing,
  syncPublication,
} from '../../../../src-main/modules/publishing/service.ts';
import { MANIFEST_NAME } from '../../../../src-main/modules/publishing/site/model.ts';
import { SiteWriter } from '../../../../src-main/modules/publishing/site/publisher.ts';
import { listSites } from '../../../../src-main/modules/publishing/site/sites.ts';
import { DAY } from '../../../../src-main/shared/units.ts';
import { createTempDirectory, createTestApp } from '../../../support/app.ts';
import { findFilesContaining } from '../../publishers/support.ts';
import { createEvent, createSiteFixture, listBrokenLinks, ONE_PIXEL_PNG, readFiles } from './fixture.ts';

const STEP_COUNT = 24;

/** Makes an update fail after it has written the event pages and before it writes the feeds. Returns the repair. */
function blockUpdate(siteDirectory: string) {
  const path = join(siteDirectory, 'agenda.ics');
  rmSync(path, { force: true });
  mkdirSync(path);
  return () => rmSync(path, { recursive: true });
}

// After any history, including interrupted updates and lost files:
// 1. The generated files equal those of a first publication into an empty directory.
// 2. No file, hidden ones included, names an event that is not published.
// 3. A file whose content is unchanged is not rewritten.
// 4. Every link resolves, and a user's own files remain.
test.each(['a', 'b'])(
  'the updated directory equals a fresh publication (seed %s)',
  { timeout: 120_000 },
  async (seed) => {
    const random = new SeededRandom(seed);
    const usedTitles = new Set<string>();
    const createTitle = () => [...usedTitles.add(random.generateWords(1).padEnd(9, 'x'))].at(-1);
    const generateDay = () => `202603${String(2 + random.nextInt(9)).padStart(2, '0')}`;
    const generateEvents = (count: number) =>
      Array.from({ length: count }, () =>
        createEvent(createTitle(), `${generateDay()}T190000`, {
          LOCATION: random.pickItem(['Halle', 'Kirche\\, Markt 1', 'Park']),
          CATEGORIES: random.pickItem(['Musik', 'Sport']),
          IMAGE: `https://cdn.example/${random.nextInt(99)}.jpg`,
          ...random.pickItem([{}, {}, { RRULE: 'FREQ=DAILY;COUNT=3' }, { DURATION: 'P3D' }]),
        }),
      );
    let hallEvents = generateEvents(5);
    const { app, hall, root, publish } = await createSiteFixture(hallEvents);
    await app.addCalendar('city', generateEvents(3), { town: 'Altdorf' });
    await publish('https://paper.example/');
    const userPaths = ['neustadt/about.html', 'neustadt/events/9999.html', 'neustadt/venues/copy.html'];
    for (const path of userPaths.slice(0, 2)) writeFileSync(join(root, path), 'Written by the newsroom');
    cpSync(join(root, 'neustadt/search.html'), join(root, userPaths[2]));

    const pickEventId = () => random.pickItem(app.listEventDates())?.id ?? 0;
    const pickGeneratedFile = () =>
      join(root, random.pickItem([...readFiles(root).keys()].filter((path) => !userPaths.includes(path))));
    async function changeCalendar(events: typeof hallEvents) {
      hall.setEvents(...(hallEvents = events));
      await app.recrawl();
    }
    const approveAll = () => app.setVerdict('approve', ...app.listEventDates().map(({ id }) => id));
    let isExcluded = false;
    const changes = {
      approve: approveAll,
      reject: () => app.setVerdict('reject', pickEventId()),
      edit: () =>
        app.api.events.edit.$post({
          json: {
            ids: [pickEventId()],
            set: random.pickItem([{ title: createTitle() }, { location: 'Kino' }, { category: 'Film' }]),
          },
        }),
      merge: () => {
        const ids = [pickEventId(), pickEventId()];
        return app.api.events.merge.$post({ json: { ids, into: ids[0] } });
      },
      moveTown: () =>
        app.api.events.town.$post({ json: { ids: [pickEventId()], townId: 1 + random.nextInt(2) } }),
      addEvents: () => changeCalendar([...hallEvents, ...generateEvents(2)]).then(approveAll),
      addRepeat: () =>
        changeCalendar([
          ...hallEvents,
          { ...hallEvents[0], UID: createTitle(), DTSTART: `${generateDay()}T190000` },
        ]).then(approveAll),
      changeSource: () =>
        changeCalendar(hallEvents.with(1, { ...hallEvents[1], DESCRIPTION: random.generateWords(3) })),
      takeDown: () => pickEventId() && takeDownItem(app, app.user, { type: 'event', id: pickEventId() }),
      toggleExclusion() {
        if (isExcluded) liftExclusion(app, 'city.localhost');
        else excludeScope(app, app.user, 'city.localhost');
        isExcluded = !isExcluded;
      },
      passDay: () => app.clock.advance(DAY),
      setDesign: () => app.api.site.$put({ json: { name: random.generateWords(1), color: '#aa0000' } }),
      setLogo: () =>
        random.nextInt(2)
          ? app.api.site.logo.$put({ json: { base64: ONE_PIXEL_PNG } })
          : app.api.site.logo.$delete(),
      setLanguage: () =>
        app.api.towns[':id'].language.$put({
          ...app.param(random.nextInt(3)),
          json: { language: random.pickItem(['de', 'es']) },
        }),
      allowImages: () =>
        app.api.site['image-sources'][':id'].$put({
          ...app.param(hall.id),
          json: { isAllowed: random.nextInt(3) > 0 },
        }),
    };
    const faults = {
      deleteFile: () => rmSync(pickGeneratedFile()),
      overwriteFeed: () => writeFileSync(join(root, 'neustadt/events.json'), '{}'),
      damageManifest: () => writeFileSync(join(root, 'neustadt', MANIFEST_NAME), '{"own'),
      async interruptUpdate() {
        const repair = blockUpdate(join(root, 'neustadt'));
        await changes.addEvents();
        await syncPublication(app);
        expect(getPublication(app.db).problem).not.toBeNull();
        await app.setVerdict('reject', Math.max(...app.listEventDates().map(({ id }) => id)));
        repair();
      },
    };
    const actions = Object.entries({ ...changes, ...faults });
    const schedule = random.shuffleItems([...actions, ...random.shuffleItems(actions)].slice(0, STEP_COUNT));

    const getWriteStamp = (path: string) => statSync(join(root, path), { bigint: true }).mtimeNs;
    for (const [step, [name, runAction]] of schedule.entries()) {
      const label = `step ${step}, ${name}`;
      const before = [...readFiles(root)].map(([path, text]) => ({ path, text, stamp: getWriteStamp(path) }));
      await runAction();
      await syncPublication(app);
      expect(getPublication(app.db).problem, label).toBeNull();
      const files = readFiles(root);
      expect(
        userPaths.filter((path) => !files.delete(path)),
        label,
      ).toEqual([]);

      const freshRoot = createTempDirectory();
      const writer = new SiteWriter({ snapshot: app.db, writer: app.db }, freshRoot, app.clock.now(), {
        isFull: true,
      });
      for (const site of listSites(app.db, app.clock.now())) writer.write(site);
      const freshFiles = readFiles(freshRoot);
      expect([...files.keys()], label).toEqual([...freshFiles.keys()]);
      // The script's text differs between the source, which runs here, and the bundle, which the worker runs.
      for (const [path, text] of [...files].filter(([each]) => !each.endsWith('/site.js')))
        expect(text, `${label}, ${path}`).toBe(freshFiles.get(path));
      expect(listBrokenLinks(files), label).toEqual([]);

      const published = [1, 2].flatMap((townId) =>
        listApprovedDates(app.db, townId, app.clock.now() - DAY, Infinity),
      );
      const withdrawnTitles = usedTitles.difference(new Set(published.map(({ title }) => title)));
      expect(findFilesMatching(root, withdrawnTitles), label).toEqual([]);
      const rewritten = before.filter(
        ({ path, text, stamp }) =>
          name in changes && files.get(path) === text && getWriteStamp(path) !== stamp,
      );
      expect(
        rewritten.map(({ path }) => path),
        label,
      ).toEqual([]);
    }
  },
);

function findFilesMatching(root: string, titles: Set<string>) {
  const pattern = new RegExp([...titles, '$.'].join('|'));
  return [...readFiles(root, true)].flatMap(([path, text]) => (pattern.test(text) ? path : []));
}

test('a takedown reaches the pages that an interrupted update left in a former directory', async () => {
  const { app, hall, root, publish } = await createSiteFixture([]);
  await publish();
  const repair = blockUpdate(join(root, 'neustadt'));
  hall.setEvents(createEvent('Zyxfest', '20260305T190000'));
  await app.recrawl();
  await app.setVerdict('approve', app.getEventId('Zyxfest'));
  await syncPublication(app);
  expect(findFilesContaining(root, 'Zyxfest')).not.toEqual([]);
  stopPublishing(app.db);
  repair();
  await takeDownItem(app, app.user, { type: 'event', id: app.getEventId('Zyxfest') });
  expect(findFilesContaining(root, 'Zyxfest')).toEqual([]);
});

test('removing a town deletes its site and the region’s, but no file or copy of the user’s', async () => {
  const { app, root, publish } = await createSiteFixture();
  const { id } = await (await app.api.towns.$post({ json: { name: 'Altdorf' } })).json();
  await publish();
  cpSync(join(root, 'altdorf'), join(root, 'archive'), { recursive: true });
  writeFileSync(join(root, 'altdorf/days/notes.html'), 'Written by the newsroom');
  await app.api.towns[':id'].$delete(app.param(id));
  await syncPublication(app);
  expect(readdirSync(root)).toEqual(['altdorf', 'archive', 'neustadt']);
  expect(readdirSync(join(root, 'altdorf'), { recursive: true })).toEqual([
    'days',
    join('days', 'notes.html'),
  ]);
  expect(existsSync(join(root, 'archive/index.html'))).toBe(true);
});

test('a user’s file is not replaced by a new page of the same name', async () => {
  const { root, publish, readFile } = await createSiteFixture();
  mkdirSync(join(root, 'neustadt'));
  writeFileSync(join(root, 'neustadt/search.html'), 'Written by the newsroom');
  await publish();
  expect(readFile('search.html')).toBe('Written by the newsroom');
});

test('two processes that publish at once leave a complete site', async () => {
  const { app, root, publish } = await createSiteFixture();
  await publish();
  const expected = readFiles(root);
  const nextRoot = createTempDirectory();
  const apps = [app, createTestApp({ dataDir: app.dataDir, clock: app.clock })];
  await Promise.all(apps.map((each) => publishToDirectory(each, nextRoot)));
  expect(readFiles(nextRoot)).toEqual(expected);
});

test('an event that moves to another town keeps its UID, and its SEQUENCE does not fall', async () => {
  const { app, publish, readFile } = await createSiteFixture();
  const { id: townId } = await (await app.api.towns.$post({ json: { name: 'Altdorf' } })).json();
  await publish();
  const id = app.getEventId('Konzert');
  async function findEntry(slug: string) {
    await syncPublication(app);
    return JSON.parse(readFile('events.json', slug)).events.find((event) => event.id === id);
  }
  await app.editEvent(id, { set: { price: '5 €' } });
  const { uid } = await findEntry('neustadt');
  await app.api.events.town.$post({ json: { ids: [id], townId } });
  expect(await findEntry('altdorf')).toMatchObject({ uid, sequence: 1 });
});
