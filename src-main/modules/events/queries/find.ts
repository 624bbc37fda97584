import { tokenizeName } from '../model/names.ts';
import { composeEventStage, getEventLink } from '../vetting/rules/compose.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { createTownContextCache } from './context.ts';
import { loadEventRecords } from './records.ts';
import { listRepeatIds } from './repeats.ts';

export interface FoundEvent {
  id: number;
  title: string;
  town: string;
  townId: number;
  start: number;
  link: string | null;
  /** The number of its repeats, including itself. */
  repeatCount: number;
}

function findEventIdsByTitle(db: Db, title: string, limit: number): number[] {
  const words = tokenizeName(title);
  if (words.length === 0) return [];
  const getContainsAllWordsSql = (column: string): string =>
    `not exists (select 1 from json_each(:words) where instr(${column}, value) = 0)`;
  return db.column<number>(
    `select event_id from event_listings indexed by event_listings_by_title where ${getContainsAllWordsSql('title_key')}
     union select event_id from event_views where ${getContainsAllWordsSql('words')} order by 1 desc limit :limit`,
    { words: JSON.stringify(words), limit },
  );
}

/**
 * Finds events of any town by `ids` or `title` words. Includes excluded publishers' events, as a request may refer to
 * any.
 */
export function findEvents(
  db: Db,
  { ids = [], title = '' }: { ids?: number[]; title?: string },
  limit: number,
): FoundEvent[] {
  const getContext = createTownContextCache(db);
  return loadEventRecords(db, [...ids, ...findEventIdsByTitle(db, title, limit)].slice(0, limit)).flatMap(
    (record) => {
      const context = getContext(record.townId);
      const shown = composeEventStage(record, context, 'current');
      const event = shown ?? record.members.find(({ listing }) => listing)?.listing;
      if (!event) return [];
      const link = shown ? getEventLink(shown, shown.details) : event.details.url;
      return {
        id: record.id,
        title: event.details.title,
        town: context.town.name,
        townId: record.townId,
        start: event.dates[0]?.start ?? 0,
        link,
        repeatCount: listRepeatIds(db, record.id).length,
      };
    },
  );
}
