import { useQuery } from '@tanstack/react-query';
import { Pencil, StickyNote, Tag, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Note, Tagging } from '../../../src-main/modules/annotations/model.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useHasRole, useSettings } from '../../api/settings.ts';
import { CommandButton, IconButton } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { HighlightedText } from '../../ui/HighlightedText.tsx';
import { Loaded } from '../../ui/states.tsx';
import { NoteDialog } from './NoteDialog.tsx';
import { useNoteActions } from './notes.ts';
import { useAnnotationCommands } from './commands.tsx';
import { getTagPath } from './tags.ts';

export function AnnotationBadges({ story: { marks } }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {marks.notes > 0 && (
        <span className="annotations-badge">
          <StickyNote aria-hidden />
          <span className="visually-hidden">{t('annotations.noteCount', { count: marks.notes })}</span>
        </span>
      )}
      {marks.tags.length > 0 && (
        <span className="annotations-badge" data-shrinks>
          <Tag aria-hidden />
          <span className="visually-hidden">{t('annotations.tagsLabel')}</span>
          <span className="truncate">{marks.tags.join(', ')}</span>
        </span>
      )}
    </>
  );
}

function TagLink({ tag: { name, by } }: { tag: Tagging }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link href={getTagPath(name)} className="annotations-tag">
      <Tag aria-hidden />
      {name} {by !== '' && <span className="soft">{by ?? t('annotations.byRule')}</span>}
    </Link>
  );
}

function NoteView({ story, note }: { story: StoryRow; note: Note }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { showError } = useFeedback();
  const notes = useNoteActions();
  const isOwn = useSettings().data?.user.id === note.userId;
  const isEditor = useHasRole('editor');
  const [isEditing, setEditing] = useState(false);
  const attribution = [note.by, format.moment(note.at), note.editedAt !== null && t('annotations.edited')];

  return (
    <div className="annotations-note">
      <p className="soft">{joinNonEmpty(attribution)}</p>
      <div>
        {isOwn && (
          <IconButton icon={Pencil} label={t('annotations.editNote')} onPress={() => setEditing(true)} />
        )}
        {(isOwn || isEditor) && (
          <IconButton
            icon={Trash2}
            label={t('annotations.removeNote')}
            onPress={() => void notes.remove(note).catch(showError)}
          />
        )}
      </div>
      <p className="annotations-note-text" dir="auto">
        <HighlightedText text={note.text} />
      </p>
      {isEditing && <NoteDialog story={story} note={note} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function AnnotationPanel({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const { commands, dialog } = useAnnotationCommands(story, [story]);
  const query = useQuery({
    queryKey: [['notes', 'stories', 'people'], 'annotations', story.id],
    queryFn: () => fetchJson(api.stories[':id'].annotations.$get(toIdParam(story.id))),
    // If the row reports no notes or tags, as for most stories, the panel renders without waiting for the response.
    placeholderData: story.marks.notes + story.marks.tags.length === 0 ? { notes: [], tags: [] } : undefined,
  });
  const actions = commands.map((command) => <CommandButton key={command.id} command={command} />);

  return (
    <Section title={t('annotations.notesAndTags')} actions={actions}>
      <Loaded query={query}>
        {({ notes, tags }) => (
          <>
            {notes.length + tags.length === 0 && <p className="soft">{t('annotations.nothingNoted')}</p>}
            {tags.length > 0 && (
              <div className="cluster">
                {tags.map((tag) => (
                  <TagLink key={tag.name} tag={tag} />
                ))}
              </div>
            )}
            {notes.map((note) => (
              <NoteView key={note.id} story={story} note={note} />
            ))}
          </>
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
