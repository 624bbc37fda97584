import type { Section } from '../../parsers/model/page.ts';
import { listSitemapSections } from '../../parsers/sitemap-selection.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getSnapshot, loadStoredStories } from '../stories/queries/stories.ts';

/** The sections of the stories in the source's latest snapshot. */
export function getStoredSections(db: Db, sourceId: number): Section[] {
  const ids = [...getSnapshot(db, sourceId).values()].filter((id) => id !== null);
  return listSitemapSections(loadStoredStories(db, ids).filter(({ url }) => url !== null));
}
