import { useQuery } from '@tanstack/react-query';
import { ArrowUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import type { StoryList } from './useStoryList.ts';

interface NewStoriesButtonProps {
  list: StoryList;
  countSince: ((asOf: number) => Promise<number>) | undefined;
}

/** Shows the number of stories inserted since the list was loaded ("12 new"), and reloads the list on press. */
export function NewStoriesButton({ list, countSince }: NewStoriesButtonProps): ReactNode {
  const { t } = useTranslation();
  const { identity, asOf, stories } = list;
  const { data: count = 0 } = useQuery({
    queryKey: [['stories', 'exclusions'], 'arrivals', identity, asOf],
    queryFn: () => (asOf === undefined || !countSince ? 0 : countSince(asOf)),
    gcTime: 0,
  });

  // An empty list has no rows to keep stable, so it reloads automatically.
  const fillsEmptyList = count > 0 && stories?.length === 0;
  const reload = useEffectEvent(list.reload);
  useEffect(() => {
    if (fillsEmptyList) reload();
  }, [fillsEmptyList]);

  const command: Command = {
    id: 'story.loadNew',
    label: t('stories.loadNew'),
    group: 'list',
    icon: ArrowUp,
    keys: ['.'],
    run: list.reload,
  };
  useCommands([command]);

  return (
    <output className="story-new-button">
      {count > 0 && (
        <CommandButton variant="primary" command={{ ...command, label: t('stories.arrivals', { count }) }} />
      )}
    </output>
  );
}
