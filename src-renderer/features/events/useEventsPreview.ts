import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import type { EventsPreview } from '../../../src-main/modules/events/model/event.ts';
import type { Preview } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson } from '../../api/client.ts';
import type { SourceDraft } from '../../ui/feature.tsx';
import { useDebouncedValue } from '../../ui/useDebouncedValue.ts';

const DEBOUNCE_MS = 300;

/** Returns the preview's events, recomputed with the town, time zone and defaults in `draft`. */
export function useEventsPreview(
  preview: Preview,
  draft: SourceDraft,
): { events: EventsPreview | undefined; error: Error | null } {
  const { url, kind, declaredId } = preview;
  const { selectors } = draft;
  const agenda = useDebouncedValue(draft.agenda, DEBOUNCE_MS);
  const { data, error } = useQuery({
    queryKey: ['events-preview', url, kind, agenda, selectors],
    queryFn:
      kind && declaredId === null && agenda
        ? () => fetchJson(api['agenda-sources'].preview.$post({ json: { url, kind, agenda, selectors } }))
        : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { events: data?.events ?? preview.events, error };
}
