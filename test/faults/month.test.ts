import { expect, test } from 'vitest';
import { runMonth } from '../../scripts/faults/month.ts';
import { BACKUP_RETENTION_COUNTS } from '../../src-main/platform/database/backup-model.ts';
import { HOUR } from '../../src-main/shared/units.ts';
import { createHtmlResponse } from '../../scripts/faults/mock-publisher.ts';
import { createTestApp } from '../support/app.ts';

// A tick over 200 publishers costs the same whether ten minutes or a night have passed. So the app runs one tick each
// morning, and two more, minutes apart, on days with a network or clock fault: that is when a pause or an interval can
// be violated. `npm run faults -- --month` ticks every half hour for eight hours a day.
test(
  'a month of publisher, network and clock faults violates no invariant',
  { timeout: 900_000 },
  async () => {
    const report = await runMonth({ seed: 'month', publishers: 200, ticksPerDay: 1, stepMs: 0 });
    expect(report.violations).toEqual([]);
    expect(report.requests).toBeGreaterThan(5000);
    expect(report.backups).toBe(BACKUP_RETENTION_COUNTS.automatic);
  },
);

test('a document change seen while the app appears offline is deferred once, then accepted', async () => {
  const app = createTestApp({ isOnline: () => false });
  const town = await app.startPublisher('town.localhost', {
    '/notices': createHtmlResponse('Notices', ['The bridge is open']),
  });
  app.addSource(town.url('/notices'), { kind: 'document' });
  await app.crawl();
  town.routes['/notices'] = createHtmlResponse('Notices', ['The bridge is closed']);
  await app.crawl(6 * HOUR);
  expect(app.listStories()).toHaveLength(1);
  await app.crawl(6 * HOUR);
  expect(app.listStories()).toHaveLength(2);
});
