import { useEffect, useRef } from 'react';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';

/** Rows that are visible for less than this cause no request to their publishers. */
const DEBOUNCE_MS = 600;

/** Requests thumbnails for the visible stories that have no image, once per story. */
export function Thumbnails({ stories }: { stories: StoryRow[] }): null {
  const { showsImages } = useLocaleSettings();
  const requestedIds = useRef(new Set<number>());

  useEffect(() => {
    if (!showsImages) return;
    const timer = setTimeout(() => {
      const ids = stories
        .filter(({ id, url, image }) => url && !image && !requestedIds.current.has(id))
        .map(({ id }) => id);
      for (const id of ids) requestedIds.current.add(id);
      // This is a background request, so errors are not shown.
      if (ids.length > 0) fetchJson(api.pages.thumbnails.$post({ json: { ids } })).catch(() => undefined);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [stories, showsImages]);
  return null;
}
