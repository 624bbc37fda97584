import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDatabaseViolations } from '../../../scripts/faults/invariants.ts';
import { takeDownItem } from '../../../src-main/modules/publishers/takedowns/service.ts';
import { HOUR } from '../../../src-main/shared/units.ts';
import { createAlertFixture, deliverAlerts } from './support.ts';

const outlet = fc.constantFrom('Echo', 'Post');
const stepArbitrary = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('publish'), outlet }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('deliver'), isFailing: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('takeDown'), index: fc.nat() }) },
  fc.record({ type: fc.constant('excludeAndLift'), outlet }),
  fc.record({ type: fc.constant('backUpAndRestore') }),
);

/**
 * Invariants: each channel gets every story exactly once, unless it was excluded or taken down first; a takedown lists
 * exactly the channels that got the story; and the outbox never contains a story's text.
 */
test.each([1, 2, 3])(
  'alerts, failures, exclusions, takedowns and restores agree with the model (seed %i)',
  async (seed) => {
    const { app, addChannel, publishEntries, publishers, getStoryId } = await createAlertFixture();
    const channels = [await addChannel(), await addChannel('webhook', { delivery: 'digest' })];
    const stories: { title: string; outlet: string; isTakenDown: boolean }[] = [];
    const droppedTitles = channels.map(() => new Set<string>());
    const hasReceived = (channel, title: string) => channel.listTitles().flat().includes(title);
    const dropUnsent = (title: string) =>
      channels.forEach((channel, index) => hasReceived(channel, title) || droppedTitles[index].add(title));
    const listStored = () => stories.filter(({ isTakenDown }) => !isTakenDown);
    async function takeDownAndCheck(story: (typeof stories)[number]) {
      const { handovers } = await takeDownItem(app, app.user, {
        type: 'story',
        id: getStoryId(story.title),
      });
      const expectedNames = channels.flatMap((channel, index) =>
        hasReceived(channel, story.title) ? `webhook ${index + 1}` : [],
      );
      expect(handovers.handouts.map(({ kind, by }) => `${kind}: ${by}`).sort()).toEqual(
        expectedNames.map((name) => `alert: ${name}`),
      );
      story.isTakenDown = true;
      dropUnsent(story.title);
    }
    async function deliver(isFailing: boolean) {
      channels[0].failure = isFailing ? { status: 503 } : undefined;
      await deliverAlerts(app, HOUR);
      await app.crawl();
    }

    for (const step of await fc.sample(stepArbitrary, { seed, numRuns: 30 })) {
      if (step.type === 'publish') {
        const title = `Ferry headline${stories.length}`;
        stories.push({ title, outlet: step.outlet, isTakenDown: false });
        await publishEntries(step.outlet, { title });
      } else if (step.type === 'deliver') await deliver(step.isFailing);
      else if (step.type === 'excludeAndLift') {
        const json = { scope: publishers[step.outlet].site.host };
        await app.api.exclusions.$post({ json });
        await app.jobs.catchUp();
        for (const story of stories) if (story.outlet === step.outlet) dropUnsent(story.title);
        await app.api.exclusions.lift.$post({ json });
      } else if (step.type === 'backUpAndRestore') {
        const backup = await (await app.api.backups.$post()).json();
        await deliver(false);
        await app.api.backups.restore.$post({ json: backup });
      } else if (listStored().length > 0) {
        await takeDownAndCheck(listStored()[step.index % listStored().length]);
      }
      expect(JSON.stringify(app.db.all('select * from outbox, channels'))).not.toMatch(/headline|localhost/);
    }

    await deliver(false);
    for (const [index, channel] of channels.entries()) {
      const expectedTitles = stories
        .map(({ title }) => title)
        .filter((title) => !droppedTitles[index].has(title));
      expect(expectedTitles.length).toBeGreaterThan(0);
      expect(channel.listTitles().flat().sort()).toEqual(expectedTitles.sort());
    }
    expect([...findDatabaseViolations(app.db)]).toEqual([]);
  },
);

test('a takedown lists an alert that is in flight, and one on a removed channel', async () => {
  const { app, addChannel, publishEntries, getStoryId } = await createAlertFixture();
  const [slow, removed] = [await addChannel('slack'), await addChannel('ntfy')];
  const { promise, resolve } = Promise.withResolvers();
  slow.failure = promise;
  await publishEntries('Echo', { title: 'Ferry sails' });
  const delivery = deliverAlerts(app);
  await expect
    .poll(() => [slow.attempts.length, removed.messages.length], { timeout: 20_000 })
    .toEqual([1, 1]);
  await app.api.channels[':id'].$delete({ param: { id: String(removed.id) } });
  const { handovers } = await takeDownItem(app, app.user, { type: 'story', id: getStoryId('Ferry sails') });
  expect(handovers.handouts.map(({ format }) => format).sort()).toEqual(['ntfy', 'slack']);
  resolve({ status: 500 });
  await delivery;
  await deliverAlerts(app, HOUR);
  expect(slow.attempts).toHaveLength(1);
});
