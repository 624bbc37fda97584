import { join } from 'node:path';
import { DEFAULT_LISTING_OPTIONS } from '../../src-main/modules/publishing/print/model.ts';
import { createExport } from '../../src-main/modules/publishing/exports.ts';
import { publishToDirectory } from '../../src-main/modules/publishing/service.ts';
import { formatDateInZone } from '../../src-main/modules/events/model/event.ts';
import { DAY } from '../../src-main/shared/units.ts';
import { setImagePermission, setSiteDesign } from '../../src-main/modules/publishing/site/service.ts';
import { listAllTownSources, listTowns } from '../../src-main/modules/events/towns/queries.ts';
import type { Seeder } from './seeder.ts';

export const publishingSeeder: Seeder = {
  /** Exports 14 days for print before the second crawl, so that changes since the export appear. */
  async betweenCrawls({ app, user, now }) {
    for (const town of listTowns(app.db)) {
      const days = {
        from: formatDateInZone(now, town.timeZone),
        to: formatDateInZone(now + 13 * DAY, town.timeZone),
      };
      await createExport(app.db, town, {
        ...days,
        townId: town.id,
        ...DEFAULT_LISTING_OPTIONS,
        format: 'print',
        userId: user.id,
        at: app.clock.now(),
      });
    }
  },

  async afterCrawls({ app }) {
    setSiteDesign(app, { name: '', color: '#9c2a20' });
    setImagePermission(app, listAllTownSources(app.db)[0]!.sourceId, true);
    await publishToDirectory(app, join(app.dataDir, 'published'));
  },
};
