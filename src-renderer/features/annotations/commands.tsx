import { StickyNote, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { NoteDialog } from './NoteDialog.tsx';
import { TagDialog } from './TagDialog.tsx';
import { getTagPath, useTags } from './tags.ts';

/** Commands that add a note to `story` and tag `targets`. A dialog keeps the stories that it was opened with. */
export function useAnnotationCommands(
  story: StoryRow,
  targets: StoryRow[],
): { commands: Command[]; dialog: ReactNode } {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<ReactNode>(null);
  const closeDialog = (): void => setDialog(null);
  const commands: Command[] = [
    {
      id: 'annotations.writeNote',
      label: t('annotations.writeNote'),
      group: 'item',
      icon: StickyNote,
      keys: ['w'],
      run: () => setDialog(<NoteDialog story={story} onClose={closeDialog} />),
    },
    {
      id: 'annotations.editTags',
      label: t('annotations.editTags'),
      group: 'item',
      icon: Tag,
      keys: ['t'],
      run: () => setDialog(<TagDialog stories={targets} onClose={closeDialog} />),
    },
  ];
  return { commands, dialog };
}

export function AnnotationCommands({ story, targets }: { story: StoryRow; targets: StoryRow[] }): ReactNode {
  const { commands, dialog } = useAnnotationCommands(story, targets);
  useCommands(commands);
  return dialog;
}

/** Registers one command per tag, which lists the stories with that tag. */
export function TagCommands(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  useCommands(
    useTags().map((name) => ({
      id: `go.tag.${name}`,
      label: t('annotations.showTag', { name }),
      group: 'go',
      icon: Tag,
      run: () => navigate(getTagPath(name)),
    })),
  );
  return null;
}
