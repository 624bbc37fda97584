import { useMutation } from '@tanstack/react-query';
import { Bell, BellOff, Bookmark, Pin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { TopicSummary } from '../../../src-main/modules/topics/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { sendVerdict } from '../stories/api.ts';
import { useListRefresh } from '../stories/useStoryList.ts';

/** Returns the commands that act on a whole topic. The caller registers them. */
export function useTopicCommands({
  id,
  isFollowed,
  undecidedStoryIds,
}: TopicSummary): Record<'keep' | 'spike' | 'follow', Command> {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refresh = useListRefresh();
  const verdictMutation = useMutation({
    mutationFn: async (state: 'kept' | 'spiked') => {
      const undo = await sendVerdict(undecidedStoryIds, { state });
      const message = t(`topics.${state}`, { count: undecidedStoryIds.length });
      feedback.showUndoable({ message, undo, onUndo: (request) => request.then(refresh) });
      await refresh();
    },
  });
  const followMutation = useMutation({
    mutationFn: async () => {
      await fetchJson(api.topics[':id'].follow.$put({ ...toIdParam(id), json: { isFollowed: !isFollowed } }));
      feedback.showMessage(t(isFollowed ? 'topics.unfollowDone' : 'topics.followDone'));
    },
  });

  const verdict = { group: 'verdict', disabled: undecidedStoryIds.length === 0 } as const;
  return {
    keep: {
      ...verdict,
      id: 'topic.keep',
      label: t('topics.keep'),
      icon: Bookmark,
      keys: ['Shift+s'],
      run: () => verdictMutation.mutate('kept'),
    },
    spike: {
      ...verdict,
      id: 'topic.spike',
      label: t('topics.spike'),
      icon: Pin,
      keys: ['Shift+x'],
      run: () => verdictMutation.mutate('spiked'),
    },
    follow: {
      id: 'topic.follow',
      label: t(isFollowed ? 'topics.unfollow' : 'topics.follow'),
      group: 'item',
      icon: isFollowed ? BellOff : Bell,
      keys: ['f'],
      run: () => followMutation.mutate(),
    },
  };
}
