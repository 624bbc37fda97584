import { FoldVertical, UnfoldVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryFilter, StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Badge } from '../../ui/states.tsx';
import { useFoldPreference } from '../stories/queries.ts';

function FoldButton(): ReactNode {
  const { t } = useTranslation();
  const [isFolded, setFolded] = useFoldPreference();
  const command: Command = {
    id: 'topic.fold',
    label: t(isFolded ? 'topics.unfold' : 'topics.fold'),
    group: 'screen',
    icon: isFolded ? UnfoldVertical : FoldVertical,
    keys: ['z'],
    run: () => setFolded(!isFolded),
  };
  useCommands([command]);
  return <CommandButton command={command} iconOnly />;
}

export function FoldToggle({ filter }: { filter: StoryFilter }): ReactNode {
  return filter.view === 'inbox' && <FoldButton />;
}

export function FoldedBadge({ story: { foldedIds = [] } }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  return (
    foldedIds.length > 0 && (
      <Badge tone="accent">{t('topics.storyCount', { count: foldedIds.length + 1 })}</Badge>
    )
  );
}
