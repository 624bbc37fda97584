import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { TOPIC_VIEWS, type TopicView } from '../../../src-main/modules/topics/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { buildPath, useQueryParams } from '../../ui/navigation.ts';

/** The changes that alter what is shown of a topic: the first element of its query keys. */
export const TOPIC_CHANGES = ['topics', 'stories', 'exclusions', 'sources', 'settings', 'pages'];

export const getTopicPath = (topicId: number, storyId?: number): string =>
  buildPath(`/topics/${topicId}`, { story: storyId });

export const getTopicViewPath = (view: TopicView): string =>
  buildPath('/topics', { view: view === 'top' ? null : view });

export function useTopicView(): TopicView {
  const [{ view }] = useQueryParams();
  return TOPIC_VIEWS.find((each) => each === view) ?? 'top';
}

export function useOwnSourceIds(): UseQueryResult<number[]> {
  return useQuery({
    queryKey: [['topics', 'sources'], 'own-sources'],
    queryFn: async () => (await fetchJson(api['own-sources'].$get())).sourceIds,
  });
}

/** Returns the id of the topic whose screen is open. */
export function useOpenTopicId(): number | undefined {
  return useLocation({
    select: ({ pathname }) => Number(/^\/topics\/(\d+)$/.exec(pathname)?.[1]) || undefined,
  });
}
