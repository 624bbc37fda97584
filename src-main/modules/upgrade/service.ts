import type { DataMigration } from '../../platform/database/open.ts';
import { upgradeEvents } from '../events/queries/upgrade.ts';
import { rebuildSearchIndex } from '../stories/queries/search-index.ts';

/** The part of an upgrade that needs code, after the SQL migrations. */
export const upgradeData: DataMigration = (db, previousFormat) => {
  // Format 15 added the language and umlaut tokens.
  if (previousFormat < 15) rebuildSearchIndex(db);
  upgradeEvents(db, previousFormat);
};
