import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'csv-parse/sync';
import type { AppContext } from '../../src-main/app-context.ts';
import { listReportedEvents } from '../../src-main/modules/events/vetting/report.ts';
import { runAudit } from '../../src-main/modules/audit/service.ts';
import type { AgendaFile } from '../../src-main/modules/publishing/model.ts';
import { normalizeForIndex } from '../../src-main/shared/search-text.ts';
import type { Db } from '../../src-main/platform/database/connection.ts';
import { MATCH_ALL_TOKEN } from '../../src-main/modules/stories/queries/match-expression.ts';
import type { MockPublisher } from './mock-publisher.ts';

/** Computes the expected rows of `counts` from the base tables. */

const RECOUNT_SQL = `with shown as (
    select story_id, state, coalesce(group_id, story_id) as row from queue
    where story_id not in (select story_id from hidden except select story_id from still_counted)
  ), waiting as (
    select row, source_id, folder_id from shown join listings using (story_id) join sources on id = source_id where state = 'inbox'
  )
  select 0 as scope, state, count(distinct row) as n from shown where state in ('inbox', 'kept', 'snoozed') group by state
  union all select source_id, 'inbox', count(distinct row) from waiting group by source_id
  union all select -folder_id, 'inbox', count(distinct row) from waiting where folder_id is not null group by folder_id
  order by 1, 2`;

function* findSearchViolations(db: Db): Generator<string> {
  const searchIds = (query: string): number[] =>
    db.column('select rowid from story_search where story_search match ? order by rowid', query);
  if (!isDeepStrictEqual(searchIds(MATCH_ALL_TOKEN), db.column('select id from stories order by id')))
    yield 'the search index does not match the stories table';
  const texts = db.all<{ id: number; text: string }>(
    `select id, title as text from stories where title is not null
     union all select story_id, note from verdicts where note is not null`,
  );
  for (const { id, text } of texts) {
    if (!searchIds(`"${normalizeForIndex(text).replaceAll('"', '""')}"`).includes(id))
      yield `search misses "${text}"`;
  }
}

export function* findDatabaseViolations(db: Db): Generator<string> {
  yield* db.column<string>('pragma integrity_check').filter((line) => line !== 'ok');
  for (const table of db.column<string>('pragma foreign_key_check'))
    yield `a row of ${table} refers to nothing`;
  const orphanCountSql = `select count(*) from stories
    where id not in (select story_id from queue) or id not in (select story_id from listings)`;
  if (db.value(orphanCountSql)) yield 'a story is in no list';
  if (db.value('select 1 from listings join queue using (story_id) where story_state <> state'))
    yield 'a source’s list disagrees with the queue';
  const counts = db.all('select scope, state, n from counts where n <> 0 order by 1, 2');
  if (!isDeepStrictEqual(counts, db.all(RECOUNT_SQL))) yield 'the counts disagree with the stories';
  yield* findSearchViolations(db);
}

export async function findAuditViolations(app: AppContext): Promise<string[]> {
  const { breaches } = await runAudit(app, {});
  return breaches.map(({ check, url, at }) => `audit: ${check} ${url} at ${new Date(at).toISOString()}`);
}

/** Returns the titles of all stories and events, and the lines of all watched documents. */
export function listStoredTexts(app: AppContext): string[] {
  return [
    ...app.db.column<string>(
      "select title from stories join sources on sources.id = source_id where title is not null and kind <> 'document'",
    ),
    ...app.db
      .column<string>('select text from documents join page_texts using (story_id)')
      .flatMap((text) => text.split(/[,\n]/)),
    ...listReportedEvents(app, undefined).map(({ title }) => title),
  ];
}

/** Checks that the first `expectedCount` items of `publisher` are stored, and that none is duplicated. */
export function* findItemViolations(
  storedTexts: string[],
  publisher: MockPublisher,
  expectedCount: number,
): Generator<string> {
  const publisherTexts = storedTexts.filter((text) => text.endsWith(publisher.markerToken));
  for (const [index, { title, path }] of publisher.items.entries()) {
    const copies = publisherTexts.filter((text) => text === title).length;
    if (copies > 1) yield `${publisher.host}${path} is duplicated`;
    if (copies === 0 && index < expectedCount) yield `${publisher.host}${path} is lost`;
  }
}

const COMPLETENESS_CHECKS: Record<AgendaFile, (text: string) => unknown> = {
  'agenda.ics': (text) => text.trimEnd().endsWith('END:VCALENDAR'),
  'index.html': (text) => text.trimEnd().endsWith('</html>'),
  'feed.xml': (text) => text.trimEnd().endsWith('</rss>'),
  'events.json': (text) => JSON.parse(text).events,
  'agenda.csv': (text) => text.endsWith('\n') && parse(text, { bom: true, delimiter: [',', ';'] }),
};

export function* findPublicationViolations(townDirectory: string): Generator<string> {
  for (const [name, isComplete] of Object.entries(COMPLETENESS_CHECKS)) {
    const file = join(townDirectory, name);
    try {
      if (!isComplete(readFileSync(file, 'utf8'))) yield `${name} is truncated`;
    } catch {
      yield `${name} is ${existsSync(file) ? 'truncated' : 'missing'}`;
    }
  }
}
