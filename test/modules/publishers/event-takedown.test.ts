import { expect, test } from 'vitest';
import { createBackup, restoreFromBackup } from '../../../src-main/modules/backups/service.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { publishToDirectory } from '../../../src-main/modules/publishing/service.ts';
import { isStableUid } from '../../../src-main/parsers/events/details.ts';
import { createTempDirectory } from '../../support/app.ts';
import { CONCERT, MARKET, createTownFixture } from '../../support/town.ts';
import { findFilesContaining } from './support.ts';

const ORIGINAL = { ...CONCERT, UID: '7', SUMMARY: 'Zyxkonzert' };

async function publishAndBackUp() {
  const town = createTownFixture();
  const hall = await town.addCalendar('hall', [ORIGINAL, MARKET]);
  await town.crawl();
  const id = town.getEventId('Zyxkonzert');
  await town.setVerdict('approve', id, town.getEventId('Markt'));
  const directory = createTempDirectory();
  await publishToDirectory(town, directory);
  return { town, hall, id, directory, backup: await createBackup(town, 'manual') };
}

test('a takedown covers the title, date and UID that an event had in a backup', async () => {
  const { town, hall, id, directory, backup } = await publishAndBackUp();
  for (const changes of [
    { SUMMARY: 'Gala' },
    { SUMMARY: 'Gala', UID: '8' },
    { SUMMARY: 'Gala', UID: '8', DTSTART: '20260327T180000' },
  ]) {
    hall.setEvents({ ...ORIGINAL, ...changes }, MARKET);
    await town.recrawl();
    await town.setVerdict('approve', id);
  }
  await takeDownItem(town, town.user, { type: 'event', id });
  await restoreFromBackup(town, backup.file);
  await town.addCalendar('tourism', [{ ...ORIGINAL, UID: 'copy' }]);
  await town.recrawl();
  expect(Object.keys(town.getStates())).toEqual(['Markt']);
  expect(findFilesContaining(directory, 'Zyxkonzert')).toEqual([]);
  expect(findFilesContaining(town.dataDir, 'yxkonzert')).toEqual([]);
});

test('a restore does not republish an event that became private, until it is public again', async () => {
  const { town, hall, directory, backup } = await publishAndBackUp();
  hall.setEvents({ ...ORIGINAL, CLASS: 'PRIVATE' }, MARKET);
  await town.recrawl();
  await restoreFromBackup(town, backup.file);
  expect(Object.keys(town.getStates())).toEqual(['Markt']);
  expect(findFilesContaining(directory, 'Zyxkonzert')).toEqual([]);

  hall.setEvents(ORIGINAL, MARKET);
  await town.recrawl();
  await restoreFromBackup(town, (await createBackup(town, 'manual')).file);
  expect(Object.keys(town.getStates())).toEqual(['Zyxkonzert', 'Markt']);
});

test('a takedown follows an event that is renamed and then moved, but not a reassigned UID', async () => {
  const { town, hall, id } = await publishAndBackUp();
  await takeDownItem(town, town.user, { type: 'event', id });
  for (const changes of [{ SUMMARY: 'Gala' }, { SUMMARY: 'Gala', DTSTART: '20260327T180000' }]) {
    hall.setEvents({ ...ORIGINAL, ...changes }, MARKET);
    await town.recrawl();
    expect(Object.keys(town.getStates())).toEqual(['Markt']);
  }
  hall.setEvents({ ...ORIGINAL, SUMMARY: 'Lesung', DTSTART: '20260401T180000' }, MARKET);
  await town.recrawl();
  expect(Object.keys(town.getStates())).toEqual(['Markt', 'Lesung']);
});

const UUID = '3f2b8c1e-7a4d-4e9b-b1c6-5d0e8f7a9c21@hall.example';

test.each([
  { name: 'is unique', marketUid: 'market', expected: ['Markt'] },
  { name: 'is shared', marketUid: UUID, expected: ['Gala', 'Markt'] },
])('a takedown covers a UUID alone only if no other event has it: $name', async ({ marketUid, expected }) => {
  const market = { ...MARKET, UID: marketUid };
  const town = createTownFixture();
  const hall = await town.addCalendar('hall', [{ ...ORIGINAL, UID: UUID }, market]);
  await town.crawl();
  await takeDownItem(town, town.user, { type: 'event', id: town.getEventId('Zyxkonzert') });
  hall.setEvents({ ...ORIGINAL, UID: UUID, SUMMARY: 'Gala', DTSTART: '20260401T180000' }, market);
  await town.recrawl();
  expect(Object.keys(town.getStates()).sort()).toEqual(expected);
});

test('isStableUid accepts random tokens, database ids and slugs, and rejects counters and placeholders', () => {
  const stableUids = [
    UUID,
    '3f2b8c1e-7a4d-4e9b-b1c6-123456789ab1',
    '5k2m9qv0c7hs1t4r8e6d3b@google.com',
    'event-48213@hall.example',
    'spring-concert-town-hall',
  ];
  const reusableUids = [
    '',
    '7',
    '00007',
    'event-7@hall24680.example',
    '20260301-2',
    'event-2026',
    '20260301T180000Z',
    'undefined',
    'event@hall.example',
    '00000000-0000-0000-0000-000000000000',
  ];
  expect([...stableUids, ...reusableUids].filter(isStableUid)).toEqual(stableUids);
});
