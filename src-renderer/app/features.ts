import { accounts } from '../features/accounts/index.ts';
import { annotations } from '../features/annotations/index.ts';
import { articles } from '../features/articles/index.ts';
import { assignments } from '../features/assignments/index.ts';
import { audit } from '../features/audit/index.ts';
import { backups } from '../features/backups/index.ts';
import { briefings } from '../features/briefings/index.ts';
import { documents } from '../features/documents/index.ts';
import { events } from '../features/events/index.ts';
import { grouping } from '../features/grouping/index.ts';
import { health } from '../features/health/index.ts';
import { network } from '../features/network/index.ts';
import { notifications } from '../features/notifications/index.ts';
import { policy } from '../features/policy/index.ts';
import { publishers } from '../features/publishers/index.ts';
import { publishing } from '../features/publishing/index.ts';
import { search } from '../features/search/index.ts';
import { settings } from '../features/settings/index.ts';
import { sitemaps } from '../features/sitemaps/index.ts';
import { sources } from '../features/sources/index.ts';
import { stories } from '../features/stories/index.ts';
import { topics } from '../features/topics/index.ts';
import { submissions } from '../features/submissions/index.ts';
import { versions } from '../features/versions/index.ts';
import { watchlists } from '../features/watchlists/index.ts';
import type { Feature } from '../ui/feature.tsx';

/** The order determines the render order within each slot. */
export const features: Feature[] = [
  backups,
  search,
  watchlists,
  notifications,
  articles,
  documents,
  sitemaps,
  versions,
  grouping,
  topics,
  briefings,
  annotations,
  accounts,
  assignments,
  publishers,
  events,
  submissions,
  publishing,
  audit,
  policy,
  network,
  health,
  stories,
  sources,
  settings,
];
