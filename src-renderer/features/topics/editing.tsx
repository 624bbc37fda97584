import { useMutation, useQuery } from '@tanstack/react-query';
import { Merge, Split } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { ComboBox } from '../../ui/fields.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Loaded } from '../../ui/states.tsx';
import { useListRefresh } from '../stories/useStoryList.ts';
import { getTopicPath, useOpenTopicId } from './queries.ts';

function JoinDialog({
  onJoin,
  onClose,
}: {
  onJoin: (storyId: number) => Promise<unknown>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [storyId, setStoryId] = useState<number | null>(null);
  // Not refetched while the dialog is open, as a topic's lead story could change under the selection.
  const outlines = useQuery({
    queryKey: ['exclusions', 'topic-outlines'],
    queryFn: async () => (await fetchJson(api.topics.outlines.$get())).topics,
    gcTime: 0,
  });
  return (
    <FormDialog
      title={t('topics.joinTitle')}
      submitLabel={t('topics.joinSubmit')}
      isDisabled={storyId === null}
      onSubmit={async () => storyId !== null && onJoin(storyId)}
      onClose={onClose}
    >
      <Loaded query={outlines}>
        {(topics) => (
          <ComboBox
            label={t('topics.topic')}
            hint={t('topics.joinHint')}
            placeholder={t('topics.joinPlaceholder')}
            options={topics.map(({ leadStoryId, title }) => ({
              id: leadStoryId,
              label: title ?? t('stories.untitled'),
            }))}
            value={storyId}
            onChange={setStoryId}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}

/** Returns the commands that split off or join `storyIds`, and a dialog to render. The caller registers them. */
export function useTopicEditing(storyIds: number[]): { split: Command; join: Command; dialog: ReactNode } {
  const { t } = useTranslation();
  const { showUndoable } = useFeedback();
  const refresh = useListRefresh();
  const navigate = useNavigateTo();
  const openTopicId = useOpenTopicId();
  const [isDialogOpen, setDialogOpen] = useState(false);

  const reportEdit = (message: string, undo: number): Promise<void> => {
    showUndoable({ message, undo, onUndo: (request) => request.then(refresh) });
    return refresh();
  };
  async function splitStories(): Promise<void> {
    const { undo } = await fetchJson(api.topics.split.$post({ json: { storyIds } }));
    await reportEdit(t('topics.splitDone'), undo);
  }
  async function joinStories(allIds: number[]): Promise<void> {
    const { topicId, undo } = await fetchJson(api.topics.join.$post({ json: { storyIds: allIds } }));
    if (openTopicId !== undefined && openTopicId !== topicId)
      navigate(getTopicPath(topicId), { replace: true });
    await reportEdit(t('topics.joinDone'), undo);
  }
  const splitMutation = useMutation({ mutationFn: splitStories });
  const joinMutation = useMutation({ mutationFn: joinStories });

  return {
    split: {
      id: 'topic.split',
      label: t('topics.split'),
      group: 'item',
      icon: Split,
      keys: ['-'],
      run: () => splitMutation.mutate(),
    },
    join: {
      id: 'topic.join',
      label: t(storyIds.length > 1 ? 'topics.joinSelected' : 'topics.join'),
      group: 'item',
      icon: Merge,
      keys: ['='],
      run: () => (storyIds.length > 1 ? joinMutation.mutate(storyIds) : setDialogOpen(true)),
    },
    dialog: isDialogOpen && (
      <JoinDialog
        onJoin={(storyId) => joinStories([storyId, ...storyIds])}
        onClose={() => setDialogOpen(false)}
      />
    ),
  };
}

export function TopicEditingCommands({ targets }: { targets: StoryRow[] }): ReactNode {
  const { split, join, dialog } = useTopicEditing(targets.map(({ id }) => id));
  useCommands([split, join]);
  return dialog;
}
