import { storeParsedEvents } from '../../src-main/modules/events/import/listings.ts';
import { matchEvents } from '../../src-main/modules/events/import/matching.ts';
import type { NewEvent } from '../../src-main/modules/events/model/vetting.ts';
import { getDayStartInstant } from '../../src-main/modules/events/model/event.ts';
import { parseCalendar } from '../../src-main/parsers/calendar/index.ts';
import { getTown } from '../../src-main/modules/events/towns/queries.ts';
import { renderCalendar, createTownFixture } from './town.ts';

const ZONE = 'Europe/Berlin';
const LOCAL_FORMAT = new Intl.DateTimeFormat('sv', {
  timeZone: ZONE,
  dateStyle: 'short',
  timeStyle: 'short',
});

/** Formats an instant as `03-20 20:00` in the town's zone. */
export const formatLocal = (instant: number) => LOCAL_FORMAT.format(instant).slice(5);

/** Parses `03-20 20:00` in winter 2026. */
export const parseLocal = (text: string) => Date.parse(`2026-${text.replace(' ', 'T')}+01:00`);

/** A town whose calendars are imported directly, without HTTP requests. */
export function createVettingFixture(town = createTownFixture()) {
  const sourceIds = new Map<string, number>();
  const eventApi = town.api.events;

  function getSourceId(name: string) {
    const agenda = { town: 'Neustadt', publicPage: `http://${name}.localhost/` };
    const url = `http://${name}.localhost/cal.ics`;
    if (!sourceIds.has(name))
      sourceIds.set(name, town.addSource(url, { kind: 'calendar', title: name, agenda }));
    return sourceIds.get(name)!;
  }

  return {
    ...town,
    /** Imports `entries` as the whole calendar of a source, given by name or id. */
    async importCalendar(source: string | number, ...entries: Parameters<typeof renderCalendar>) {
      const sourceId = typeof source === 'number' ? source : getSourceId(source);
      const from = getDayStartInstant(town.clock.now(), ZONE);
      const input = {
        bytes: Buffer.from(renderCalendar(...entries)),
        url: null,
        contentType: null,
        timeZone: ZONE,
      };
      const parsedCalendar = parseCalendar(input, { country: 'DE', from });
      await storeParsedEvents(
        town,
        parsedCalendar,
        { sourceId, town: getTown(town.db, 1), from },
        { hasNewDesign: false, retainedIds: [] },
      );
      await matchEvents(town, 1);
    },
    mergeEvent: async (id: number, into: number) =>
      (await eventApi.merge.$post({ json: { ids: [id], into } })).json(),
    unmergeEvent: async (id: number) => (await eventApi[':id'].unmerge.$post(town.param(id))).json(),
    createEvent: async (json: NewEvent) =>
      (await town.api.towns[':id'].events.$post({ ...town.param(1), json })).json(),
    listPublishedStarts: () => town.listPublished().map(({ start }) => formatLocal(start)),
  };
}
