import { useQuery } from '@tanstack/react-query';
import { UserRoundCheck } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { api, fetchJson } from '../../api/client.ts';
import { useSettings } from '../../api/settings.ts';
import { StoryPanes } from '../stories/StoryPanes.tsx';
import { useListRefresh } from '../stories/useStoryList.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { Select } from '../../ui/fields.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/states.tsx';
import { useColleagues } from './queries.ts';

const createTotalQuery = (userId: number | undefined) => ({
  queryKey: [['stories', 'exclusions'], 'assigned', userId],
  queryFn: () => fetchJson(api.assignments.total.$get({ query: { userId: String(userId) } })),
});

export function AssignedScreen(): ReactNode {
  const { t } = useTranslation();
  const [{ person: userParam }, setParams] = useQueryParams();
  const currentUserId = useSettings().data?.user.id;
  const userId = Number(userParam) || currentUserId;
  const colleagues = useColleagues().data ?? [];
  const { count, givenAt } = useQuery(createTotalQuery(userId)).data ?? {};
  const refresh = useEffectEvent(useListRefresh());
  // Unlike the inbox, this list refreshes immediately: it is short, and its changes concern the user.
  useEffect(() => void refresh(), [count, givenAt]);
  return (
    <StoryPanes
      title={t('assignments.assignedTitle')}
      filters={
        <Select
          label={t('assignments.assignedTo')}
          hideLabel
          options={colleagues.map(({ id, name }) => ({
            id,
            label: id === currentUserId ? t('assignments.me', { name }) : name,
          }))}
          value={userId ?? null}
          onChange={(id) => setParams({ person: id })}
        />
      }
      empty={
        <EmptyState icon={UserRoundCheck} title={t('assignments.nothingAssigned')}>
          {t('assignments.nothingAssignedHint')}
        </EmptyState>
      }
      listKey={['assigned', userId]}
      fetchPage={({ before }) =>
        fetchJson(api.assignments.$get({ query: { userId: String(userId), before: before?.toString() } }))
      }
      includesState={(state) => state !== 'spiked' && state !== 'duplicate'}
    />
  );
}

function useOwnTotal(): { count: number; givenAt: number | null } | undefined {
  return useQuery(createTotalQuery(useSettings().data?.user.id)).data;
}

export const useAssignedCount = (): number | undefined => useOwnTotal()?.count;

/** Shows a toast when a story is assigned to the current user. */
export function AssignmentNotifier(): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const total = useOwnTotal();
  const givenAt = total && (total.givenAt ?? 0);
  const latest = useRef(givenAt);
  const notifyAssignment = useEffectEvent(() => feedback.showMessage(t('assignments.newlyAssigned')));
  useEffect(() => {
    if (givenAt === undefined) return;
    if (givenAt > (latest.current ?? givenAt)) notifyAssignment();
    latest.current = Math.max(givenAt, latest.current ?? 0);
  }, [givenAt]);
  return null;
}
