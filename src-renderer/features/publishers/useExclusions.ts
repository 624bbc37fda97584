import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { type Exclusion, formatScope } from '../../../src-main/crawler/model/exclusion.ts';
import { refetchTopics } from '../../api/changes.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { useFeedback } from '../../ui/feedback.ts';

interface ExclusionActions {
  /** Lifting and erasing require the editor role. */
  canLift: boolean;
  excludeScope: (scope: string, note?: string) => Promise<void>;
  liftExclusion: (exclusion: Exclusion) => Promise<void>;
}

/** Returns undoable actions that add and lift exclusions. */
export function useExclusions(): ExclusionActions {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const queryClient = useQueryClient();
  const canLift = useHasRole('editor');
  return {
    canLift,
    async excludeScope(inputText, note) {
      const excluded = await fetchJson(api.exclusions.$post({ json: { scope: inputText, note } }));
      const scope = formatScope(excluded);
      const message = t('publishers.wasExcluded', { scope });
      if (excluded.added && canLift) feedback.showUndoable({ message, undo: excluded.undo });
      else feedback.showMessage(message);
      await refetchTopics(queryClient, ['exclusions', 'stories', 'events']);
    },
    async liftExclusion(exclusion) {
      const scope = formatScope(exclusion);
      const { undo } = await fetchJson(api.exclusions.lift.$post({ json: { scope } }));
      feedback.showUndoable({ message: t('publishers.wasLifted', { scope }), undo });
      await refetchTopics(queryClient, ['exclusions', 'stories', 'events']);
    },
  };
}
