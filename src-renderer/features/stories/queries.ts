import { useQuery } from '@tanstack/react-query';
import {
  type StoryCounts,
  type StoryFilter,
  type StoryPage,
  type View,
  VIEWS,
} from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import type { Cursor } from './useStoryList.ts';
import { buildPath, useQueryParams } from '../../ui/navigation.ts';
import { usePreference } from '../../ui/preferences.ts';

export const STORY_LIST_KEY = ['exclusions', 'story-list'];

export function useStoryCounts(): StoryCounts | undefined {
  return useQuery({
    queryKey: [['stories', 'exclusions', 'sources'], 'counts'],
    queryFn: () => fetchJson(api.stories.counts.$get()),
  }).data;
}

/** Parses the story filter from the URL's query parameters. */
export function useStoryFilter(): StoryFilter {
  const [{ view, source, folder }] = useQueryParams();
  return {
    view: VIEWS.find((each) => each === view) ?? 'inbox',
    sourceId: Number(source) || undefined,
    folderId: Number(folder) || undefined,
  };
}

export function getNewsPath({ view, sourceId, folderId }: StoryFilter): string {
  return buildPath('/news', { view: view === 'inbox' ? null : view, source: sourceId, folder: folderId });
}

function toQueryParams({ view, sourceId, folderId }: StoryFilter): {
  view: View;
  sourceId?: string;
  folderId?: string;
} {
  return { view, sourceId: sourceId?.toString(), folderId: folderId?.toString() };
}

/** Whether the inbox shows each topic as one row. */
export function useFoldPreference(): [isFolded: boolean, setFolded: (isFolded: boolean) => void] {
  const [value, setValue] = usePreference('foldTopics', ['off', 'on']);
  return [value === 'on', (isFolded) => setValue(isFolded ? 'on' : 'off')];
}

export function fetchStories(
  filter: StoryFilter,
  { before, asOf }: Cursor,
  isFolded: boolean,
): Promise<StoryPage> {
  const query = { ...toQueryParams(filter), before: before?.toString(), asOf: asOf?.toString() };
  return isFolded
    ? fetchJson(api.topics['folded-stories'].$get({ query }))
    : fetchJson(api.stories.$get({ query }));
}

export async function fetchNewStoryCount(filter: StoryFilter, asOf: number): Promise<number> {
  return (
    await fetchJson(api.stories.arrivals.$get({ query: { ...toQueryParams(filter), asOf: String(asOf) } }))
  ).count;
}
