import { erasures } from './erasures.ts';
import { layouts } from './layouts.ts';
import { repeats } from './repeats.ts';
import { regions } from './regions.ts';
import { categories } from './categories.ts';
import { eventRules } from './event-rules.ts';
import { submissions } from './submissions.ts';
import { site } from './site.ts';
import { uploads } from './uploads.ts';
import { print } from './print.ts';
import { topics } from './topics.ts';
import { notifications } from './notifications.ts';
import { searchIndex } from './search-index.ts';

export const format15 = [
  erasures,
  layouts,
  repeats,
  regions,
  categories,
  eventRules,
  submissions,
  site,
  uploads,
  print,
  topics,
  notifications,
  searchIndex,
].join('');
