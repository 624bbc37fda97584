import type { Language } from '../../../shared/language.ts';
import { IDS_PER_SECOND, type StoryFilter } from '../model/story.ts';
import type { Db } from '../../../platform/database/connection.ts';

/**
 * A private-use character that every row has. FTS5 treats it as a letter and the query parser does not, so no user
 * input can match it.
 */
export const MATCH_ALL_TOKEN = '\ue000';

export const getSourceFilterToken = (sourceId: number): string => `${MATCH_ALL_TOKEN}${sourceId}`;

export const getTagFilterToken = (tagId: number): string => `${MATCH_ALL_TOKEN}t${tagId}`;

/** `language` is null for a text whose language is not evident. */
export const getLanguageToken = (language: Language | null): string => `${MATCH_ALL_TOKEN}l${language ?? ''}`;

/** Marks a text that has `word` with an umlaut where `word` has two letters. */
export const getUmlautToken = (word: string): string => `${MATCH_ALL_TOKEN}u${word}`;

/** The stories of one second in this many get a sentinel token. It is a prime, as publishers favour round times. */
const SENTINEL_INTERVAL_SECONDS = 257;

const getSentinelToken = (storyId: number): string => `${MATCH_ALL_TOKEN}m${storyId}`;

/** Returns the story's unique sentinel token, or an empty array if it is not a sentinel. */
export function listSentinelTokens(storyId: number): string[] {
  return Math.floor(storyId / IDS_PER_SECOND) % SENTINEL_INTERVAL_SECONDS === 0
    ? [getSentinelToken(storyId)]
    : [];
}

/**
 * FTS5 applies a rowid bound only after finding a match beyond it, which for a rare phrase may scan the whole index.
 * This adds a match just below `lowest`: the nearest sentinel token.
 */
export function appendSentinelToken(db: Db, expression: string, lowest: number): string {
  const sentinelId = db.value<number>(
    `select story_id from queue where story_id < ? and story_id / ${IDS_PER_SECOND} % ${SENTINEL_INTERVAL_SECONDS} = 0
     order by story_id desc limit 1`,
    lowest,
  );
  return sentinelId === undefined ? expression : `(${expression}) OR "${getSentinelToken(sentinelId)}"`;
}

/** Matches the stories that have all words of one of an expression's phrases, in any order. Empty if it has none. */
export function buildPhraseWordsExpression(expression: string): string {
  return [...expression.matchAll(/"([^"]*)"/g)]
    .map(([, phrase = '']) => phrase.split(' ').map((word) => `"${word}"`))
    .flatMap((words) => (words.length > 1 ? `(${words.join(' AND ')})` : []))
    .join(' OR ');
}

type Scope = { [Key in 'sourceId' | 'folderId']?: StoryFilter[Key] | null };

/** Returns the ids of the selected sources, or null if there is no source filter. */
export function resolveSourceFilter(db: Db, { sourceId, folderId }: Scope): number[] | null {
  if (sourceId) return [sourceId];
  return folderId ? db.column<number>('select id from sources where folder_id = ?', folderId) : null;
}

/** Narrows an expression to some sources inside the index. No source has the id 0, so an empty folder matches nothing. */
export function addSourceFilter(expression: string, sources: number[] | null): string {
  if (!sources) return expression;
  return `(${expression}) AND (${[0, ...sources].map((id) => `"${getSourceFilterToken(id)}"`).join(' OR ')})`;
}

export function addTagFilter(expression: string, tagId: number): string {
  return `(${expression}) AND "${getTagFilterToken(tagId)}"`;
}
