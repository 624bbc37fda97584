import { matchRegionEvents } from '../../src-main/modules/events/import/matching.ts';
import { storeParsedEvents } from '../../src-main/modules/events/import/listings.ts';
import { getDayStartInstant } from '../../src-main/modules/events/model/event.ts';
import type { ActionScope } from '../../src-main/modules/events/model/vetting.ts';
import { applyStandingRules } from '../../src-main/modules/events/standing-rules/engine.ts';
import { getRegion } from '../../src-main/modules/events/towns/queries.ts';
import { createTown } from '../../src-main/modules/events/towns/service.ts';
import { parseCalendar } from '../../src-main/parsers/calendar/index.ts';
import { createCategoryFixture } from './categories.ts';
import { renderCalendar } from './town.ts';

/** The towns Neustadt (1) and Altdorf (2), fed by the regional sources 1 and 2, with helpers for standing rules. */
export function createRegionFixture() {
  const app = createCategoryFixture();
  for (const name of ['Neustadt', 'Altdorf']) createTown(app, { name });
  for (const name of ['kreis', 'verein']) {
    const agenda = { region: true, publicPage: `http://${name}.localhost/` };
    app.addSource(`http://${name}.localhost/cal.ics`, { kind: 'calendar', title: name, agenda });
  }
  return {
    ...app,
    /** Imports `entries` as the whole calendar of a source, and applies the standing rules. */
    async importCalendar(sourceId: number, ...entries: Parameters<typeof renderCalendar>) {
      const town = getRegion(app.db);
      const { timeZone } = town;
      const from = getDayStartInstant(app.clock.now(), timeZone);
      const input = {
        bytes: Buffer.from(renderCalendar(...entries)),
        url: null,
        contentType: null,
        timeZone,
      };
      await storeParsedEvents(app, parseCalendar(input, { country: 'DE', from }), { sourceId, town, from });
      await matchRegionEvents(app);
      await applyStandingRules(app);
    },
    moveEvent: async (id: number, townId: number, scope: ActionScope = 'row') =>
      (await app.api.events.town.$post({ json: { ids: [id], townId, scope } })).json(),
  };
}
