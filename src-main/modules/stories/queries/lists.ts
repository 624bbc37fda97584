import {
  getFirstStoryIdAtTime,
  type StoryFilter,
  type StoryRow,
  type StoryState,
  type View,
} from '../model/story.ts';
import { JSON_LIST_SQL, type Db } from '../../../platform/database/connection.ts';
import { IS_DATED_AHEAD_SQL, STORY_DATE_SQL } from '../../../platform/database/migrations/003-stories.ts';
import { SOURCE_TITLE_SQL } from '../../sources/queries/sources.ts';
import { STORY_BADGES_SQL } from './badges.ts';
import { SUMMARY_SQL } from './summary-text.ts';
import { parseQueryJson } from '../../../platform/database/stored-json.ts';
import type { StoryBadges } from '../../annotations/model.ts';

const STATES_BY_VIEW = {
  inbox: "'inbox'",
  kept: "'kept'",
  snoozed: "'snoozed'",
  spiked: "'spiked', 'duplicate'",
};

/** It repeats the condition of the indexes by state, or SQLite would not use them. */
export function getInViewSql(view: View, state = 'queue.state'): string {
  return view === 'all' ? 'true' : `${state} <> 'archive' and ${state} in (${STATES_BY_VIEW[view]})`;
}

/** Unlike a correlated subquery, `in` keeps its cursor position from one row to the next. */
export const getVisibleSql = (storyId: string): string =>
  `${storyId} not in (select hidden.story_id from hidden)`;

function getSourceIdsSql({ sourceId, folderId }: StoryFilter): string | undefined {
  if (sourceId !== undefined) return '(:sourceId)';
  return folderId === undefined ? undefined : '(select id from sources where folder_id = :folderId)';
}

export function getInScopeSql(filter: StoryFilter, storyId: string): string {
  const sources = getSourceIdsSql(filter);
  if (!sources) return 'true';
  return `exists (select 1 from listings where listings.story_id = ${storyId} and +source_id in ${sources})`;
}

/** SQL over a `queue` row: it is a row of this list. A group's row is its earliest story in the list. */
function getListRowSql(filter: StoryFilter): string {
  return `${getInViewSql(filter.view)} and ${getVisibleSql('queue.story_id')} and (queue.group_id is null or not exists (
    select 1 from queue member where member.group_id = queue.group_id and member.story_id < queue.story_id
      and ${getVisibleSql('member.story_id')} and ${getInScopeSql(filter, 'member.story_id')}))`;
}

export interface PageRequest {
  before?: number | undefined;
  asOf: number;
  limit: number;
}

export function listStoryIds(db: Db, filter: StoryFilter, page: PageRequest): number[] {
  const sources = getSourceIdsSql(filter);
  const rowConditionSql = `+arrival <= :asOf and ${getListRowSql(filter)}`;
  // Without a join or `distinct`, SQLite stops scanning each source once its stories are too old for the page.
  const rows = sources
    ? `select story_id from listings where source_id in ${sources} and ${getInViewSql(filter.view, 'story_state')}
       and (select ${rowConditionSql} from queue where queue.story_id = listings.story_id)
       and not exists (select 1 from listings other where other.story_id = listings.story_id
         and +other.source_id < listings.source_id and +other.source_id in ${sources})`
    : `select story_id from queue where ${rowConditionSql}`;
  return db.column<number>(`${rows} and story_id < :before order by 1 desc limit :limit`, {
    ...filter,
    ...page,
    before: page.before ?? Number.MAX_SAFE_INTEGER,
  });
}

/** Returns those of `ids` that are rows of a list in the snapshot `asOf`, newest first. */
export function filterListRows(db: Db, filter: StoryFilter, asOf: number, ids: number[]): number[] {
  return db.column<number>(
    `select story_id from json_each(:ids) cross join queue on story_id = value
     where +arrival <= :asOf and ${getListRowSql(filter)} and ${getInScopeSql(filter, 'queue.story_id')} order by 1 desc`,
    { ...filter, asOf, ids: JSON.stringify(ids) },
  );
}

const MAX_COUNTED_NEW_ROWS = 10_000;

/** Counts the rows added to a list after the snapshot `asOf`. */
export function countNewRows(db: Db, filter: StoryFilter, asOf: number): number {
  return db.value<number>(
    `select count(*) from (select 1 from queue indexed by queue_by_arrival
       where arrival > :asOf and ${getListRowSql(filter)} and ${getInScopeSql(filter, 'queue.story_id')} limit ${MAX_COUNTED_NEW_ROWS})`,
    { ...filter, asOf },
  ) as number;
}

export interface StoryRecord {
  id: number;
  url: string | null;
  title: string | null;
  summary: string | null;
  image: string | null;
  author: string | null;
  publishedAt: number | null;
  seenAt: number;
  state: StoryState;
  read: boolean;
  copies: number;
  marks: StoryBadges;
  source: StoryRow['source'] & { url: string; siteUrl: string | null; language: string | null };
}

type Row = Omit<StoryRecord, 'read' | 'marks' | 'source'> & { read: number; marks: string; source: string };

/** Returns the stories with the read state of `userId`, in the order of `ids`. Hidden stories are omitted. */
export function loadStoryRecords(db: Db, userId: number, ids: readonly number[]): StoryRecord[] {
  const rows = db.all<Row>(
    `select stories.id, stories.url, title, ${SUMMARY_SQL} as summary, image, author, published_at as publishedAt, seen_at as seenAt, state,
       coalesce((select read from reads where reads.story_id = stories.id and user_id = ?), state = 'archive') as read,
       (select count(*) from queue member where member.group_id = queue.group_id and member.story_id <> stories.id
          and ${getVisibleSql('member.story_id')}) as copies,
       ${STORY_BADGES_SQL} as marks,
       json_object('id', sources.id, 'title', ${SOURCE_TITLE_SQL}, 'kind', sources.kind, 'url', sources.url, 'siteUrl', site_url, 'language', language) as source
     from stories join queue on story_id = stories.id join sources on sources.id = source_id
     where stories.id in ${JSON_LIST_SQL} and ${getVisibleSql('stories.id')}`,
    userId,
    JSON.stringify(ids),
  );
  const byId = new Map(
    rows.map((row) => [
      row.id,
      {
        ...row,
        read: row.read === 1,
        marks: parseQueryJson<StoryRecord['marks']>(row.marks),
        source: parseQueryJson<StoryRecord['source']>(row.source),
      },
    ]),
  );
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Every story that is not hidden, or those that match a search expression: ungrouped, newest first by their own date. */
export function listAllStoryIds(db: Db, limit = -1, match?: string): number[] {
  const listByDate = (ids: string, since = 0): { id: number; date: number }[] =>
    db.all(
      `select id, ${STORY_DATE_SQL} as date from (${ids}) cross join stories using (id)
       where ${getVisibleSql('stories.id')} order by date desc, id desc limit :limit`,
      { limit, match, since, lowest: BigInt(getFirstStoryIdAtTime(since)) },
    );
  const fromLowest = match
    ? 'select rowid as id from story_search where story_search match :match and rowid >= :lowest'
    : 'select story_id as id from queue where story_id >= :lowest';
  const datedAhead = `select id from stories indexed by stories_dated_ahead
    where ${IS_DATED_AHEAD_SQL} and id < :lowest and ${STORY_DATE_SQL} >= :since
    ${match ? 'and exists (select 1 from story_search where story_search match :match and rowid = id)' : ''}`;
  // The stories with the highest ids give a lower bound on the list's dates, so older stories need not be read.
  const cutoffStory =
    limit > 0 && listByDate(`${fromLowest} order by 1 desc limit 2 * :limit + 1000`)[limit - 1];
  const stories = cutoffStory
    ? listByDate(`${fromLowest} union all ${datedAhead}`, cutoffStory.date)
    : listByDate(fromLowest);
  return stories.map(({ id }) => id);
}
