import { useTranslation } from 'react-i18next';
import type { Note } from '../../../src-main/modules/annotations/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useFeedback } from '../../ui/feedback.ts';

interface NoteActions {
  add: (storyId: number, text: string) => Promise<void>;
  edit: (note: Note, text: string) => Promise<void>;
  remove: (note: Note) => Promise<void>;
}

/** Each action can be undone. */
export function useNoteActions(): NoteActions {
  const { t } = useTranslation();
  const { showUndoable } = useFeedback();
  return {
    async add(storyId, text) {
      const { undo } = await fetchJson(
        api.stories[':id'].notes.$post({ ...toIdParam(storyId), json: { text } }),
      );
      showUndoable({ message: t('annotations.noteSaved'), undo });
    },
    async edit({ id }, text) {
      const { undo } = await fetchJson(api.notes[':id'].$put({ ...toIdParam(id), json: { text } }));
      showUndoable({ message: t('annotations.noteSaved'), undo });
    },
    async remove({ id }) {
      const { undo } = await fetchJson(api.notes[':id'].$delete(toIdParam(id)));
      showUndoable({ message: t('annotations.noteRemoved'), undo });
    },
  };
}
