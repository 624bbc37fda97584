import { html } from '../../../../serializers/html.ts';
import { joinNonEmpty } from '../../../../shared/join-text.ts';
import { stringifyPrintable } from '../../../../shared/printable.ts';
import { formatLocalDate } from '../../../../shared/time-zones.ts';
import { computeFingerprint } from '../../serializers/fingerprint.ts';
import { getOwnershipMarker, type FileRecord, type ListedDate, type SiteFile } from '../model.ts';
import type { SearchEntry } from './browser-scripts.ts';
import { definePage, getEventPath, getTownPath, joinRevisions, type RenderContext } from './context.ts';
import { renderPage } from './layout.ts';
import { formatPlace } from './rows.ts';

const SEARCH_DATA_PATH = 'assets/search-data.js';
/** The script shows the first that has not passed. Later dates are summarized as one range. */
const MAX_DATES_PER_ENTRY = 12;

function toSearchEntry(context: RenderContext, dates: ListedDate[]): SearchEntry {
  const first = dates[0]!;
  const { formatter } = context.towns.get(first.townId)!;
  const formatWhen = (date: ListedDate): string =>
    date.lastDay > date.firstDay
      ? formatter.formatDateRange(date.firstDay, date.lastDay)
      : joinNonEmpty([formatter.formatShortDay(date.firstDay), formatter.formatHours(date)], ', ');
  const toSearchDate = (date: ListedDate, label: string): SearchEntry[5][number] => [
    formatLocalDate(date.lastDay),
    label,
    getTownPath(context, date.townId, getEventPath(date.eventId)),
  ];
  const searchDates = dates
    .slice(0, MAX_DATES_PER_ENTRY)
    .map((date) => toSearchDate(date, joinNonEmpty([formatter.formatStatus(date), formatWhen(date)])));
  const [nextDate, lastDate] = [dates[MAX_DATES_PER_ENTRY], dates.at(-1)!];
  if (nextDate)
    searchDates.push(toSearchDate(lastDate, formatter.formatDateRange(nextDate.firstDay, lastDate.lastDay)));
  return [
    first.title,
    joinNonEmpty([formatPlace(context, first), context.categoryNames.get(first.categorySlug)]),
    first.excerpt ?? '',
    first.credit.name ?? context.t('publishing.ownEntry'),
    first.credit.url,
    searchDates,
  ];
}

/** A script instead of JSON, as a page opened from `file://` cannot fetch. */
function defineSearchData(context: RenderContext, dates: ListedDate[]): SiteFile {
  const keyPrefix = computeFingerprint([SEARCH_DATA_PATH, context.site]);
  const toRecord = (group: ListedDate[]): FileRecord => ({
    key: keyPrefix + joinRevisions(group),
    render: () => `${stringifyPrintable(toSearchEntry(context, group))},\n`,
  });
  return {
    path: SEARCH_DATA_PATH,
    key: computeFingerprint(joinRevisions(dates)),
    isIndexed: true,
    render() {
      const groups = Map.groupBy(
        dates,
        ({ groupKey, title, venueSlug }) => `${groupKey} ${venueSlug} ${title}`,
      );
      const records = [...groups.values()].map(toRecord);
      return [`// ${getOwnershipMarker(SEARCH_DATA_PATH)}\nstartSearch([\n`, ...records, ']);\n'];
    },
  };
}

function renderSearchPage(context: RenderContext, path: string): string {
  const { t } = context;
  return renderPage(context, {
    path,
    title: t('site.search'),
    canonicalPath: null,
    main: html`<div class="heading"><h1>${t('site.search')}</h1></div>
      <form
        role="search"
        hidden
        data-search-script="${SEARCH_DATA_PATH}"
        data-count="${t('site.resultCount')}"
        data-none="${t('site.noResults')}"
        data-source="${t('publishing.source_one')}"
      >
        <label for="query">${t('site.searchLabel')}</label>
        <input id="query" name="q" type="search" autocomplete="off" />
        <p class="facts" role="status"></p>
      </form>
      <noscript><p class="empty">${t('site.searchNeedsScript')}</p></noscript>
      <ul class="results" hidden></ul>
      <p class="actions"><button class="button" id="more" hidden>${t('site.moreResults')}</button></p>`,
  });
}

export function defineSearchFiles(context: RenderContext, dates: ListedDate[]): SiteFile[] {
  return [defineSearchData(context, dates), definePage(context, 'search.html', renderSearchPage, null)];
}
