import type { QueryKey } from '@tanstack/react-query';
import type { Story, StoryRow, VerdictKind } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';

export interface Decision {
  state: VerdictKind | 'inbox';
  note?: string | null;
  until?: number;
}

export function createStoryQuery(id: number): { queryKey: QueryKey; queryFn: () => Promise<Story> } {
  return {
    queryKey: [['stories', 'pages', 'notes', 'exclusions'], 'story', id],
    queryFn: () => fetchJson(api.stories[':id{[0-9]+}'].$get(toIdParam(id))),
  };
}

export async function fetchStoryRows(ids: number[]): Promise<StoryRow[]> {
  return (await fetchJson(api.stories.rows.$post({ json: { ids } }))).stories;
}

/** Returns the undo action id. */
export async function sendVerdict(ids: number[], { note, ...decision }: Decision): Promise<number> {
  return (
    await fetchJson(api.stories.verdicts.$post({ json: { ids, ...decision, note: note ?? undefined } }))
  ).undo;
}

/** Returns the undo action id. */
export async function markReadUndoably(ids: number[], read: boolean): Promise<number> {
  return (await fetchJson(api.stories['read-marks'].$post({ json: { ids, read } }))).undo;
}

export function markRead(ids: number[], read: boolean): Promise<unknown> {
  return fetchJson(api.stories.read.$post({ json: { ids, read } }));
}
