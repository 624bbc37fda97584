import {
  MAX_TAG_LENGTH,
  MAX_TAGS_PER_REQUEST,
  normalizeTagName,
  type Annotations,
  type Note,
  type TagChange,
} from './model.ts';
import { splitIntoChunks } from '../../shared/chunks.ts';
import { ProblemError } from '../../shared/problem.ts';
import { hasRole, type User } from '../../shared/user.ts';
import { includeGroupMembers } from '../stories/queries/counts.ts';
import { deleteNote, findNote, insertNote, listStoryNotes, updateNote } from './queries/notes.ts';
import { addTag, removeTag, listStoryTags } from './queries/tags.ts';
import type { AppContext } from '../../app-context.ts';
import { getStory } from '../stories/views.ts';
import { recordUndo, runUndoable, type UndoTracker } from '../../platform/undo/record.ts';
import { noteUndo, TAGGING_BATCH_SIZE, tagUndo, toTaggingKey } from './undo.ts';

export { listTags } from './queries/tags.ts';

export function getAnnotations(context: AppContext, user: User, storyId: number): Annotations {
  const { id } = getStory(context, user.id, storyId);
  return { notes: listStoryNotes(context.db, id), tags: listStoryTags(context.db, id) };
}

export function addNote(
  context: AppContext,
  user: User,
  storyId: number,
  text: string,
): { id: number; undo: number } {
  const story = getStory(context, user.id, storyId);
  const { undo, result } = recordUndo(context, user, noteUndo, (tracker) => {
    const id = insertNote(context.db, { storyId: story.id, userId: user.id, at: context.clock.now(), text });
    tracker.trackInserted(id);
    return id;
  });
  return { id: result, undo };
}

function getNote({ db }: AppContext, id: number): Note {
  const note = findNote(db, id);
  if (!note) throw new ProblemError('noteGone');
  return note;
}

/** Only the author may edit a note, because it is attributed to them. Returns the undo action id. */
export function editNote(context: AppContext, user: User, id: number, text: string): number {
  const note = getNote(context, id);
  if (note.userId !== user.id) throw new ProblemError('notYourNote');
  return runUndoable(context, user, noteUndo, [id], () => {
    if (note.text !== text) updateNote(context.db, { ...note, text, editedAt: context.clock.now() });
  }).undo;
}

/** Returns the undo action id. */
export function removeNote(context: AppContext, user: User, id: number): number {
  const note = getNote(context, id);
  if (note.userId !== user.id && !hasRole(user, 'editor')) throw new ProblemError('notYourNote');
  return runUndoable(context, user, noteUndo, [id], () => deleteNote(context.db, note)).undo;
}

/** Returns the undo action id. */
export async function changeTags(context: AppContext, user: User, changes: TagChange[]): Promise<number> {
  const { db } = context;
  if (changes.length > MAX_TAGS_PER_REQUEST)
    throw new ProblemError('tooManyTags', { limit: MAX_TAGS_PER_REQUEST });
  if (changes.some(({ name }) => normalizeTagName(name).length > MAX_TAG_LENGTH)) {
    throw new ProblemError('tagTooLong', { limit: MAX_TAG_LENGTH });
  }
  const { undo } = runUndoable(context, user, tagUndo, [], () => undefined);
  for (const { name, ids, on } of changes) {
    for (const batch of splitIntoChunks(ids, TAGGING_BATCH_SIZE)) {
      const applyChange = (tracker: UndoTracker<string>): void => {
        tracker.track(includeGroupMembers(db, batch).map((id) => toTaggingKey(id, name)));
        if (on) addTag(db, batch, name, user.id);
        else removeTag(db, batch, name);
      };
      await db.runBatched(() => recordUndo(context, user, tagUndo, applyChange, undo));
    }
  }
  return undo;
}
