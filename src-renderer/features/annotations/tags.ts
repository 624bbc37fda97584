import { useQuery } from '@tanstack/react-query';
import { api, fetchJson } from '../../api/client.ts';
import { buildPath } from '../../ui/navigation.ts';

export const getTagPath = (tag: string): string => buildPath('/search', { tag });

/** Returns the tags that are set on at least one story. */
export function useTags(): string[] {
  return (
    useQuery({ queryKey: ['notes', 'tags'], queryFn: () => fetchJson(api.tags.$get()) }).data?.tags ?? []
  );
}
