import { getTagKey } from './model.ts';
import { markChanged } from '../../platform/database/changes.ts';
import {
  readRowSnapshots,
  writeRowSnapshot,
  type RowSnapshot,
} from '../../platform/database/row-snapshots.ts';
import { indexStory } from '../stories/queries/search-index.ts';
import { addTag, deleteTagging, findTagging, type StoredTagging } from './queries/tags.ts';
import type { UndoChange } from '../../platform/undo/model.ts';
import type { UndoHandler } from '../../platform/undo/record.ts';
import { decodeJson, schema } from '../../platform/database/stored-json.ts';

/** Each tagged story is indexed again, so a bulk change is split into transactions of this many stories. */
export const TAGGING_BATCH_SIZE = 100;

const getNoteStoryId = ({ before, after }: UndoChange<RowSnapshot>): number =>
  Number((before ?? after)?.story_id);

/** Keyed by note id. */
export const noteUndo: UndoHandler<RowSnapshot> = {
  kind: 'note',
  role: 'journalist',
  getStoryId: getNoteStoryId,
  readStates: (db, ids) => readRowSnapshots(db, 'notes', ids),
  restoreStates({ db }, changes) {
    for (const change of changes) {
      writeRowSnapshot(db, 'notes', change.key, change.before);
      indexStory(db, getNoteStoryId(change));
    }
    markChanged(db, 'notes');
  },
};

export const toTaggingKey = (storyId: number, name: string): string =>
  JSON.stringify([storyId, getTagKey(name)]);
const taggingKeySchema = schema.tuple<[storyId: number, tagKey: string]>([schema.asStored, schema.asStored]);
const parseTaggingKey = (key: string) => decodeJson(key, taggingKeySchema);

/** Keyed by `toTaggingKey`. */
export const tagUndo: UndoHandler<StoredTagging, string> = {
  kind: 'tag',
  role: 'journalist',
  batchSize: TAGGING_BATCH_SIZE,
  getStoryId: ({ key }) => parseTaggingKey(key)[0],
  readStates: (db, keys) =>
    new Map(
      keys.flatMap((key) => {
        const tagging = findTagging(db, ...parseTaggingKey(key));
        return tagging ? [[key, tagging] as const] : [];
      }),
    ),
  restoreStates({ db }, changes) {
    for (const { key, before, after } of changes) {
      const [storyId] = parseTaggingKey(key);
      if (after) deleteTagging(db, storyId, after.name);
      if (before) addTag(db, [storyId], before.name, before.userId);
    }
  },
};
