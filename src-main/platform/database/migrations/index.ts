import { compressedSummariesMigration } from './012-compressed-summaries.ts';
import { crawlerMigration } from './002-crawler.ts';
import { settingsMigration } from './001-settings.ts';
import { eventsMigration } from './006-events.ts';
import { format14 } from './014/index.ts';
import { format15 } from './015/index.ts';
import { annotationsMigration } from './010-annotations.ts';
import { accountsMigration } from './011-accounts.ts';
import { pagesMigration } from './005-pages.ts';
import { publishersMigration } from './008-publishers.ts';
import { publishingMigration } from './007-publishing.ts';
import { searchMigration } from './004-search.ts';
import { storiesMigration } from './003-stories.ts';
import { idAndIndexMaintenanceMigration } from './013-id-and-index-maintenance.ts';
import { watchlistsMigration } from './009-watchlists.ts';

/** A database's format version is the number of migrations applied. Append only; never change a released migration. */
export const MIGRATIONS: readonly string[] = [
  settingsMigration,
  crawlerMigration,
  storiesMigration,
  searchMigration,
  pagesMigration,
  eventsMigration,
  publishingMigration,
  publishersMigration,
  watchlistsMigration,
  annotationsMigration,
  accountsMigration,
  compressedSummariesMigration,
  idAndIndexMaintenanceMigration,
  format14,
  format15,
];
