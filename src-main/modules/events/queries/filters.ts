import { tokenizeName } from '../model/names.ts';
import type { EventFilter } from '../model/vetting.ts';
import { SUGGESTIONS_SQL } from './repeats.ts';

const WARNING_CONDITIONS: Record<string, string> = {
  any: `summary ->> 'warnings' <> '[]'`,
  none: `summary ->> 'warnings' = '[]'`,
};

/**
 * Returns the condition of `filter` on the `event_views` row `v`, apart from the queue and the town, and its
 * parameters. `rowSql` is its aggregate: a row matches if a date does, and has no warning or duplicate if no date has.
 */
export function buildFilter({ q, source, category, warning, duplicate }: EventFilter): {
  sql: string;
  rowSql: string;
  params: Record<string, unknown>;
} {
  const words = tokenizeName(q ?? '');
  const conditions: [sql: string | false, aggregate?: 'min' | false][] = [
    [
      words.length > 0 &&
        'instr(words, :word) and not exists (select 1 from json_each(:words) where instr(words, value) = 0)',
    ],
    [
      source !== undefined &&
        `v.event_id in (select coalesce(merged_into, id) from event_listings join events on id = event_id
           where source_id = :source)`,
    ],
    [category !== undefined && `coalesce(summary ->> 'category', '') = :category`],
    [
      warning !== undefined &&
        (WARNING_CONDITIONS[warning] ?? `:warning in (select value from json_each(summary, '$.warnings'))`),
      warning === 'none' && 'min',
    ],
    [
      duplicate !== undefined && `${duplicate ? '' : 'not'} exists (select 1 ${SUGGESTIONS_SQL})`,
      !duplicate && 'min',
    ],
  ];
  const active = conditions.filter(([sql]) => sql);
  return {
    sql: active.map(([sql]) => `(${sql})`).join(' and ') || 'true',
    rowSql: active.map(([sql, aggregate]) => `${aggregate || 'max'}(${sql})`).join(' and ') || 'true',
    params: { words: JSON.stringify(words), word: words[0], source, category, warning },
  };
}
