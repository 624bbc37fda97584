import { expect, test } from 'vitest';
import { createTownFixture } from '../../support/town.ts';
import { getTown } from '../../../src-main/modules/events/towns/queries.ts';

test('the API resolves a city name to the time zone of a town', async () => {
  const town = createTownFixture();
  await town.addCalendar('hall', []);
  await town.api.towns[':id'].$patch({ ...town.param(1), json: { timeZone: 'Wien' } });
  expect(getTown(town.db, 1).timeZone).toBe('Europe/Vienna');
});
