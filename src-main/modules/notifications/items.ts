import { randomUUID } from 'node:crypto';
import type { AppContext } from '../../app-context.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { truncateText } from '../../parsers/plain-text.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getSettings } from '../../platform/database/settings.ts';
import { describeProblem } from '../../platform/i18n/index.ts';
import { createLocaleFormatter, type LocaleFormatter } from '../../platform/i18n/locale-formatter.ts';
import { joinNonEmpty } from '../../shared/join-text.ts';
import { stripUnprintable } from '../../shared/printable.ts';
import { redactUrlPaths } from '../../shared/url-redaction.ts';
import { OWNER_ID } from '../../shared/user.ts';
import { hasAdministrator } from '../accounts/queries/accounts.ts';
import { toReference } from '../briefings/references.ts';
import { findSource } from '../sources/queries/sources.ts';
import { getFullStories } from '../stories/views.ts';
import { listFollows } from '../topics/queries/follows.ts';
import { countTopicsById } from '../topics/queries/ranking.ts';
import { listAllWatchlists } from '../watchlists/queries/watchlists.ts';
import { getStoryPath, type AlertItem, type AlertMessage } from './model/message.ts';
import type { OutboxRow } from './queries/outbox.ts';
import { listFailingSources, listOpenRequestDeadlines } from './queries/subjects.ts';

/** In UTF-16 code units. With these, any one item fits in an ntfy message and in a Slack text object. */
const MAX_LENGTHS = { title: 250, detail: 200, source: 60, subjectName: 100 };

type ItemContent = Omit<AlertItem, 'trigger' | 'subjectId' | 'storyId' | 'deskUrl'>;

export interface LoadedItem {
  row: OutboxRow;
  item: AlertItem;
}

const toSingleLine = (text: string, maxLength: number): string =>
  truncateText(stripUnprintable(text).replace(/\s+/g, ' ').trim(), maxLength);

/** The link from an alert into a shared server's renderer. Null in single-user mode, or if `desk.url` is unset. */
function buildDeskUrl(db: Db, path: string): string | null {
  const origin = getSettings(db)['desk.url'];
  return origin && hasAdministrator(db) ? origin + path : null;
}

function createStoryLoader(context: AppContext, { t }: LocaleFormatter, rows: OutboxRow[]) {
  const storyIds = [...new Set(rows.flatMap(({ storyId }) => storyId ?? []))];
  const stories = new Map(getFullStories(context, OWNER_ID, storyIds).map((story) => [story.id, story]));
  const watchlistNames = new Map(listAllWatchlists(context.db).map(({ id, name }) => [id, name]));
  const topicIds = rows.filter(({ trigger }) => trigger === 'briefing').map(({ subjectId }) => subjectId);
  const topics = topicIds.length > 0 ? countTopicsById(context.db, context.clock.now(), topicIds) : [];
  const describeTopic = (topicId: number): string | null => {
    const count = topics.find(({ id }) => id === topicId)?.outletCount;
    return count ? t('notifications.outletCount', { count }) : null;
  };
  return ({ trigger, subjectId, storyId }: OutboxRow): ItemContent | undefined => {
    const story = stories.get(storyId ?? -1);
    const subjectName = trigger === 'watchlist' ? watchlistNames.get(subjectId) : '';
    if (!story || subjectName === undefined) return undefined;
    // A top story stands for its whole topic, whatever the verdict on that one story.
    if (story.state === 'spiked' && trigger !== 'briefing') return undefined;
    if (trigger === 'topic' && listFollows(context.db, [subjectId]).length === 0) return undefined;
    const { title, outlet, link, publishedAt } = toReference(story);
    return {
      subjectName,
      title: title ?? story.excerpt ?? t('notifications.untitled'),
      source: outlet,
      url: link,
      publishedAt,
      detail:
        trigger === 'document' ? story.summary : trigger === 'briefing' ? describeTopic(subjectId) : null,
      path: getStoryPath(story.id),
    };
  };
}

function loadFailingSource(
  db: Db,
  { t }: LocaleFormatter,
  { subjectId }: OutboxRow,
): ItemContent | undefined {
  const source = findSource(db, subjectId);
  if (!source || getExclusionMatcher(db)(source.url)) return undefined;
  // A source's URL may contain a secret, so only its origin is sent (P23).
  const { origin, hostname } = new URL(source.url);
  return {
    subjectName: '',
    title: source.title,
    source: hostname,
    url: `${origin}/`,
    publishedAt: null,
    detail: source.problem && redactUrlPaths(describeProblem(t, source.problem)),
    path: `/sources/${source.id}`,
  };
}

/** Omits the request's sender and target, which may be personal data or the headline to be taken down. */
function loadRequest(
  { db, clock }: AppContext,
  formatter: LocaleFormatter,
  { subjectId }: OutboxRow,
): ItemContent | undefined {
  const request = listOpenRequestDeadlines(db).find(({ id }) => id === subjectId);
  if (!request) return undefined;
  const { id, kind, site, dueAt } = request;
  const when = formatter.formatDateTime(dueAt);
  return {
    subjectName: '',
    title: joinNonEmpty([formatter.t(`requests.kind_${kind}`), site]),
    source: null,
    url: null,
    publishedAt: null,
    detail: formatter.t(dueAt > clock.now() ? 'notifications.requestDue' : 'notifications.requestOverdue', {
      when,
    }),
    path: `/requests/${id}`,
  };
}

export function getAlertFormatter(db: Db): LocaleFormatter {
  const settings = getSettings(db);
  return createLocaleFormatter(settings['desk.language'], settings);
}

/**
 * Reads the current text of `rows`. Omits a row that is obsolete: its story is hidden or spiked, its watchlist is
 * removed, its topic is unfollowed, its source has recovered or its request is closed.
 */
export function loadItems(context: AppContext, formatter: LocaleFormatter, rows: OutboxRow[]): LoadedItem[] {
  const { db } = context;
  const loadStory = createStoryLoader(context, formatter, rows);
  const failingIds = new Set(
    rows.some(({ trigger }) => trigger === 'source') ? listFailingSources(db).map(({ id }) => id) : [],
  );
  const loadContent = (row: OutboxRow): ItemContent | undefined => {
    if (row.trigger === 'request') return loadRequest(context, formatter, row);
    if (row.trigger !== 'source') return loadStory(row);
    return failingIds.has(row.subjectId) ? loadFailingSource(db, formatter, row) : undefined;
  };
  return rows.flatMap((row) => {
    const content = loadContent(row);
    if (!content) return [];
    const item: AlertItem = {
      ...content,
      trigger: row.trigger,
      subjectId: row.subjectId,
      storyId: row.storyId,
      subjectName: toSingleLine(content.subjectName, MAX_LENGTHS.subjectName),
      title: toSingleLine(content.title, MAX_LENGTHS.title),
      source: content.source && toSingleLine(content.source, MAX_LENGTHS.source),
      detail: content.detail && toSingleLine(content.detail, MAX_LENGTHS.detail),
      deskUrl: buildDeskUrl(db, content.path),
    };
    return { row, item };
  });
}

export function createMessage(
  { db, clock }: AppContext,
  { language, newsroom, t }: LocaleFormatter,
  content: Pick<AlertMessage, 'type' | 'items'>,
  id: string = randomUUID(),
): AlertMessage {
  return {
    ...content,
    id,
    at: clock.now(),
    newsroom,
    language,
    timeZone: getSettings(db)['desk.timeZone'],
    t,
  };
}
