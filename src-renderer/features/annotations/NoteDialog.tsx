import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NOTE_LENGTH, type Note } from '../../../src-main/modules/annotations/model.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { useSettings } from '../../api/settings.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useIsNarrow } from '../../ui/useIsNarrow.ts';
import { useNoteActions } from './notes.ts';

function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.click();
}

function moveCaretToEnd(field: HTMLTextAreaElement | null): void {
  field?.setSelectionRange(field.value.length, field.value.length);
}

interface NoteDialogProps {
  story: StoryRow;
  /** Given when editing. */
  note?: Note;
  onClose: () => void;
}

export function NoteDialog({ story, note, onClose }: NoteDialogProps): ReactNode {
  const { t } = useTranslation();
  // An on-screen keyboard has no Shift+Enter, so there Enter starts a new line.
  const isNarrow = useIsNarrow();
  const notes = useNoteActions();
  // The draft is kept in `sessionStorage`, because users close the dialog to consult the story.
  const draftKey = `note-draft ${useSettings().data?.user.id} ${story.id}`;
  const [text, setText] = useState(() => note?.text ?? sessionStorage.getItem(draftKey) ?? '');
  const isTooLong = text.trim().length > MAX_NOTE_LENGTH;

  async function saveNote(): Promise<void> {
    if (note) return notes.edit(note, text);
    await notes.add(story.id, text);
    sessionStorage.removeItem(draftKey);
  }

  return (
    <FormDialog
      title={t(note ? 'annotations.editNote' : 'annotations.writeNote')}
      submitLabel={t('annotations.saveNote')}
      isDisabled={text.trim() === '' || isTooLong}
      onSubmit={saveNote}
      onClose={onClose}
    >
      <p className="annotations-subject">{story.title ?? story.excerpt}</p>
      <TextField
        label={t('annotations.note')}
        hint={isNarrow ? undefined : t('annotations.noteHint')}
        error={isTooLong ? t('annotations.noteTooLong', { limit: MAX_NOTE_LENGTH }) : null}
        isUnsaved={note !== undefined && text !== note.text}
        rows={5}
        value={text}
        onChange={(inputText) => {
          setText(inputText);
          if (!note) sessionStorage.setItem(draftKey, inputText);
        }}
        onKeyDown={(event) => {
          if (!isNarrow) submitOnEnter(event);
          event.continuePropagation();
        }}
        inputRef={moveCaretToEnd}
        autoFocus
      />
    </FormDialog>
  );
}
