import type { AppContext } from '../../app-context.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { Story } from '../stories/model/story.ts';

/** The text that another module holds for a story. `text` is null if it has none at present. */
interface StoredText {
  text: string | null;
}

/** Returns undefined for a story that is not the module's. Otherwise the story's page is never fetched for a user. */
export type StoredTextFinder = (db: Db, story: Story) => StoredText | undefined;

export async function findStoredText(
  { db, loadStoredTextFinders }: AppContext,
  story: Story,
): Promise<StoredText | undefined> {
  const finders = await loadStoredTextFinders();
  return finders.map((findText) => findText(db, story)).find(Boolean);
}
