import { foldWord } from '../../shared/search-text.ts';

export const MAX_NOTE_LENGTH = 20_000;
export const MAX_TAG_LENGTH = 60;
export const MAX_TAGS_PER_REQUEST = 50;

export interface Note {
  id: number;
  /** In a group, this may be another outlet's copy. */
  storyId: number;
  userId: number;
  /** The author's name. Empty in single-user mode. */
  by: string;
  at: number;
  editedAt: number | null;
  text: string;
}

export interface Tagging {
  name: string;
  /** Null where a rule gave the tag. */
  by: string | null;
}

export interface Annotations {
  notes: Note[];
  tags: Tagging[];
}

/** The badges of a list row, aggregated over the story and its copies. */
export interface StoryBadges {
  notes: number;
  tags: string[];
  /** True if the source has changed the story's text. */
  changed: boolean;
  /** True if the story was kept, then requeued in the inbox because it changed. */
  cameBack: boolean;
  /** The name of the assigned user. */
  assignee: string | null;
}

/** Removes a leading `#` and redundant whitespace. The result may be empty. */
export function normalizeTagName(input: string): string {
  return input
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ #]+/, '')
    .trim();
}

/** Equal for two spellings of one tag. The tilde stays, as “año” and “ano” are different words. */
export function getTagKey(name: string): string {
  return normalizeTagName(name).toLowerCase().split('ñ').map(foldWord).join('ñ');
}

/** Splits `input` into distinct tag names. */
export function parseTagList(input: string): string[] {
  const names = input.split(/[,;\n]| (?=#)/).map(normalizeTagName);
  return [...Map.groupBy(names.filter(Boolean), getTagKey).values()].map(([first]) => first as string);
}

/** Adds (`on`) or removes the tag `name` for the stories `ids`. */
export interface TagChange {
  name: string;
  ids: number[];
  on: boolean;
}
