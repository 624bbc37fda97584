import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { findCandidates } from '../../../src-main/modules/publishers/requests/candidates.ts';
import { blockUrl, takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { publishToDirectory } from '../../../src-main/modules/publishing/service.ts';
import { listBackups } from '../../../src-main/platform/database/backup-files.ts';
import { createTempDirectory } from '../../support/app.ts';
import { renderRss } from '../../support/feeds.ts';
import { createTownFixture } from '../../support/town.ts';
import { findFilesContaining } from './support.ts';

// Invariant: no version of an item that was taken down is listed, found, published or left in a file, and every
// other item is listed. Each version of an item contains the item's token.

interface ModelItem {
  type: 'story' | 'event';
  token: string;
  /** How often each part has changed. */
  revision: { text: number; location: number; id: number };
  isTakenDown: boolean;
}

const COMMANDS = ['rewrite', 'rewrite', 'rewrite', 'reassignId', 'backUp', 'restore', 'takeDown'] as const;
const STEP_COUNT = 18;

const getTitle = ({ token, revision }: ModelItem) => `${token}v${revision.text}`;
const getPath = ({ token, revision }: ModelItem) =>
  `/news/item-number-${token.slice(4)}-${revision.location}`;
const getId = ({ token, revision }: ModelItem) => `urn:${token.slice(4)}:${10_000 + revision.id}`;

test.each([1, 2, 3])('a taken-down item never reappears (seed %i)', { timeout: 180_000 }, async (seed) => {
  const town = createTownFixture();
  const items = ['story', 'event', 'story', 'event', 'story', 'event'].map(
    (type, index) =>
      ({
        type,
        token: `qzxw${'abcdef'[index].repeat(6)}`,
        revision: { text: 0, location: 0, id: 0 },
        isTakenDown: false,
      }) as ModelItem,
  );
  const paper = await town.startPublisher('paper.localhost', { '/feed': renderRss([]) });
  town.addSource(paper.url('/feed'), { pages: 'none' });
  const hall = await town.addCalendar('hall', []);
  const [publicDirectory, externalDirectory] = [createTempDirectory(), createTempDirectory()];
  await publishToDirectory(town, publicDirectory);
  // Copies outside the data directory, which no takedown can rewrite.
  const externalBackups: string[] = [];

  async function publishAndCrawl() {
    const { story = [], event = [] } = Object.groupBy(items, ({ type }) => type);
    paper.routes['/feed'] = renderRss(
      story.map((item) => ({
        title: getTitle(item),
        summary: `${getTitle(item)}text`,
        link: getPath(item),
        guid: getId(item),
      })),
    );
    hall.setEvents(
      ...event.map((item) => ({
        UID: getId(item),
        SUMMARY: getTitle(item),
        LOCATION: `Saal ${items.indexOf(item)}`,
        DTSTART: `202606${10 + item.revision.location}T200000`,
      })),
    );
    await town.recrawl();
    const ids = town.listEvents().map(({ id }) => id);
    if (ids.length > 0) await town.setVerdict('approve', ...ids);
  }

  const commands: Record<(typeof COMMANDS)[number], (item: ModelItem, choice: number) => Promise<void>> = {
    async rewrite({ revision }, choice) {
      if (choice % 3 > 0) revision.text++;
      if (choice % 3 < 2) revision.location++;
      await publishAndCrawl();
    },
    async reassignId({ revision }) {
      revision.id++;
      await publishAndCrawl();
    },
    async backUp() {
      const { file, name } = await createBackup(town, 'manual');
      copyFileSync(file, join(externalDirectory, name));
      externalBackups.push(join(externalDirectory, name));
    },
    async restore(_, choice) {
      const files = [...externalBackups, ...listBackups(town.dataDir).map(({ file }) => file)];
      await restoreFromBackup(town, files[choice % files.length]);
    },
    async takeDown(item) {
      // A restore may bring back a version that is no longer linked to the item, so every candidate is taken down.
      const findFirst = () => listVersionTitles(item).flatMap((title) => findCandidates(town.db, title))[0];
      for (let found = findFirst(); found; found = findFirst()) await takeDownItem(town, town.user, found);
      if (item.type === 'story') await blockUrl(town, town.user, paper.url(getPath(item)));
      item.isTakenDown = true;
      await publishAndCrawl();
    },
  };
  const listVersionTitles = ({ token, revision }: ModelItem) =>
    Array.from({ length: revision.text + 1 }, (_, index) => `${token}v${index}`);

  await publishAndCrawl();
  await commands.backUp(items[0], 0);
  const step = fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(items.length - 3), fc.nat(99));
  const trace: string[] = [];
  for (const [command, index, choice] of await fc.sample(fc.noBias(step), { seed, numRuns: STEP_COUNT })) {
    trace.push(`${command} ${index} ${choice}`);
    town.clock.advance(1000);
    if (command === 'takeDown') await publishAndCrawl();
    await commands[command](items[index], choice);
    await town.jobs.catchUp();

    const listed = [...town.listTitles(), ...Object.keys(town.getStates())].join(' ');
    for (const item of items) {
      const context = `${item.token} after ${trace.join(', ')}`;
      expect(listed.includes(item.token), context).toBe(!item.isTakenDown);
      if (!item.isTakenDown) continue;
      expect(
        listVersionTitles(item).flatMap((title) => findCandidates(town.db, title)),
        context,
      ).toEqual([]);
      for (const directory of [publicDirectory, town.dataDir])
        expect(findFilesContaining(directory, item.token), context).toEqual([]);
    }
  }
  expect(items.some(({ isTakenDown }) => isTakenDown)).toBe(true);
});
