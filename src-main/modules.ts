import { accountsModule } from './modules/accounts/module.ts';
import { annotationsModule } from './modules/annotations/module.ts';
import { articlesModule } from './modules/articles/module.ts';
import { assignmentsModule } from './modules/assignments/module.ts';
import { auditModule } from './modules/audit/module.ts';
import { backupsModule } from './modules/backups/module.ts';
import { briefingsModule } from './modules/briefings/module.ts';
import { documentsModule } from './modules/documents/module.ts';
import { eventsModule } from './modules/events/module.ts';
import { feedsModule } from './modules/feeds/module.ts';
import { groupingModule } from './modules/grouping/module.ts';
import { healthModule } from './modules/health/module.ts';
import { listsModule } from './modules/lists/module.ts';
import { mailModule } from './modules/mail/module.ts';
import { networkModule } from './modules/network/module.ts';
import { notificationsModule } from './modules/notifications/module.ts';
import { policyModule } from './modules/policy/module.ts';
import { previewModule } from './modules/preview/module.ts';
import { publishersModule } from './modules/publishers/module.ts';
import { publishingModule } from './modules/publishing/module.ts';
import { searchModule } from './modules/search/module.ts';
import { settingsModule } from './modules/settings/module.ts';
import { signingModule } from './modules/signing/module.ts';
import { sitemapsModule } from './modules/sitemaps/module.ts';
import { sourcesModule } from './modules/sources/module.ts';
import { storiesModule } from './modules/stories/module.ts';
import { submissionsModule } from './modules/submissions/module.ts';
import { topicsModule } from './modules/topics/module.ts';
import { undoModule } from './modules/undo/module.ts';
import { upgradeModule } from './modules/upgrade/module.ts';
import { uploadsModule } from './modules/uploads/module.ts';
import { versionsModule } from './modules/versions/module.ts';
import { watchlistsModule } from './modules/watchlists/module.ts';
import type { AppModule, Contributions } from './platform/module.ts';
import { registerSourceKinds } from './crawler/source-kind.ts';
import { SOURCE_KINDS } from './source-kinds.ts';

// Every thread loads this file before any module code runs.
registerSourceKinds(SOURCE_KINDS);

/**
 * All modules by directory name, lowest first. A module imports values only from those before it:
 * `.dependency-cruiser.cjs` reads this order. Import hooks run in it too, so `grouping` must precede `watchlists`, or
 * each copy of a story would raise a notification.
 */
export const MODULES = {
  sources: sourcesModule,
  stories: storiesModule,
  versions: versionsModule,
  health: healthModule,
  grouping: groupingModule,
  topics: topicsModule,
  annotations: annotationsModule,
  search: searchModule,
  watchlists: watchlistsModule,
  articles: articlesModule,
  feeds: feedsModule,
  sitemaps: sitemapsModule,
  lists: listsModule,
  documents: documentsModule,
  mail: mailModule,
  accounts: accountsModule,
  assignments: assignmentsModule,
  briefings: briefingsModule,
  notifications: notificationsModule,
  events: eventsModule,
  submissions: submissionsModule,
  upgrade: upgradeModule,
  preview: previewModule,
  signing: signingModule,
  policy: policyModule,
  publishing: publishingModule,
  uploads: uploadsModule,
  publishers: publishersModule,
  audit: auditModule,
  network: networkModule,
  backups: backupsModule,
  settings: settingsModule,
  undo: undoModule,
};

/** The union of the exact types that modules register at `Point`. */
export type Registered<Point extends keyof Contributions, Module = (typeof MODULES)[keyof typeof MODULES]> =
  Module extends Record<Point, () => Promise<(infer Contribution)[]>> ? Contribution : never;

/** Loads what all modules register at `point`, in module order. */
export async function loadContributions<Point extends keyof Contributions>(
  point: Point,
): Promise<Contributions[Point][]> {
  const modules: AppModule[] = Object.values(MODULES);
  const lists = await Promise.all(modules.map(async (module) => (await module[point]?.()) ?? []));
  return lists.flatMap((list): Contributions[Point][] => list);
}
