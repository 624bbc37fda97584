import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SeededRandom } from '../../../scripts/faults/seeded-random.ts';
import { createBackup, findBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { excludeScope, liftExclusion } from '../../../src-main/modules/publishers/exclusions/service.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { isUploadPending } from '../../../src-main/modules/uploads/status.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createTownFixture } from '../../support/town.ts';
import { createEvent, readFiles } from '../publishing/site/fixture.ts';
import { createUploadFixture, finishUploads, readRemoteFiles } from './fixture.ts';

const ROUND_COUNT = 9;
const USER_PATHS = ['own.html', 'neustadt/about.html', 'neustadt/events/9999.html'];

// After any sequence of changes, failures and restarts:
// 1. While no upload is pending, the current directory equals the local site, and former ones hold none of it.
// 2. Once the server is reachable, no upload stays pending.
// 3. No visible file is ever partial, and a user's own files remain.
test.each(['a', 'b'])(
  'the server converges to the local site (seed %s)',
  { timeout: 180_000 },
  async (seed) => {
    const random = new SeededRandom(seed);
    const fixture = await createUploadFixture();
    const { server, root } = fixture;
    const { relay } = server;
    let { app, directory } = fixture;
    const cityEvents = ['Flohmarkt', 'Kino', 'Vortrag'].map((title) => createEvent(title, '20260312T190000'));
    await app.addCalendar('city', cityEvents, { town: 'Altdorf' });
    await fixture.publish();
    const directories = [directory, join(server.webRoot, 'second'), join(server.webRoot, 'third')];
    for (const each of directories) {
      mkdirSync(join(each, 'neustadt/events'), { recursive: true });
      for (const path of USER_PATHS) writeFileSync(join(each, path), 'Own page');
    }
    await fixture.configure();
    await createBackup(app, 'manual');

    const pickEventId = () => random.pickItem(app.listEventDates())?.id ?? 0;
    let isExcluded = false;
    const changes = {
      reject: () => app.setVerdict('reject', pickEventId()),
      approve: () => app.setVerdict('approve', ...app.listEventDates().map(({ id }) => id)),
      edit: () =>
        app.api.events.edit.$post({
          json: { ids: [pickEventId()], set: { location: random.generateWords(1) } },
        }),
      takeDown: () => takeDownItem(app, app.user, { type: 'event', id: pickEventId() }),
      toggleExclusion() {
        if (isExcluded) liftExclusion(app, 'city.localhost');
        else excludeScope(app, app.user, 'city.localhost');
        isExcluded = !isExcluded;
      },
      async passDay() {
        app.clock.advance(DAY);
        await app.api.site.$put({ json: { name: random.generateWords(1), color: '#aa0000' } });
      },
      restore: () => restoreFromBackup(app, findBackup(app).file),
      async changeDirectory() {
        directory = random.pickItem(directories.filter((each) => each !== directory));
        await app.api.upload.$put({ json: { ...server.settings, directory } });
      },
      async loseRemoteFile() {
        rmSync(join(directory, 'neustadt/index.html'), { force: true });
        await app.api.upload.retry.$post();
      },
    };
    const faults = {
      none: () => {},
      outage: () => (relay.byteBudget = 0),
      cut: () => (relay.byteBudget = 3500 + random.nextInt(12_000)),
      shutdown() {
        faults.cut();
        relay.onExhausted = () => void closings.push(app.close());
      },
    };
    const closings: Promise<void>[] = [];

    function checkServer(label: string) {
      for (const each of directories) {
        const files = readRemoteFiles(each, true);
        for (const path of USER_PATHS) expect(files.get(path), label).toBe('Own page');
        for (const path of USER_PATHS) files.delete(path);
        for (const [path, text] of [...files].filter(([name]) => /\/[^./]+\.html$/.test(name)))
          expect(text, `${label}, ${path}`).toMatch(/<\/html>\s*$/);
        if (isUploadPending(app.db)) continue;
        if (each === directory) files.delete([...files.keys()].find((path) => path.endsWith('.json.gz'))!);
        expect(files, label).toEqual(each === directory ? readFiles(root) : new Map());
      }
    }

    const schedule = [
      ...random.shuffleItems(Object.entries(changes)),
      ...random.shuffleItems(Object.entries(changes)),
    ];
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const [name, applyChange] of schedule.splice(0, 2)) {
        const [faultName, injectFault] = random.pickItem(Object.entries(faults));
        await applyChange();
        await app.jobs.catchUp();
        injectFault();
        app.clock.advance(HOUR);
        await finishUploads(app).catch((error: unknown) => {
          if (closings.length === 0) throw error;
        });
        Object.assign(relay, { byteBudget: Infinity, onExhausted: () => {} });
        if (closings.length > 0) {
          await Promise.all(closings.splice(0));
          app = createTownFixture(await app.restart());
        }
        checkServer(`round ${round}, ${name}, ${faultName}`);
      }
      if (round < ROUND_COUNT - 1 && random.nextInt(2) === 0) continue;
      app.clock.advance(HOUR);
      await finishUploads(app);
      expect(isUploadPending(app.db), `round ${round}`).toBe(false);
      checkServer(`round ${round}`);
    }
  },
);
