import { documentKind } from './modules/documents/source-kind.ts';
import { agendaKind, calendarKind } from './modules/events/source-kind.ts';
import { feedKind } from './modules/feeds/source-kind.ts';
import { listKind } from './modules/lists/source-kind.ts';
import { sitemapKind } from './modules/sitemaps/source-kind.ts';

/**
 * All source kinds, by the name that is stored in `sources.kind` and `ledger.purpose`. A preview tries the kinds of a
 * format in this order. Other files read a kind's definition through `crawler/source-kind.ts` and never compare its name.
 */
export const SOURCE_KINDS = {
  feed: feedKind,
  sitemap: sitemapKind,
  calendar: calendarKind,
  agenda: agendaKind,
  list: listKind,
  document: documentKind,
};
