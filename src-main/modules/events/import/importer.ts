import type { EventParseResult } from '../../../parsers/model/events.ts';
import type { ParserInput } from '../../../parsers/model/feed.ts';
import { getDayStartInstant } from '../model/event.ts';
import { ProblemError, type ProblemCode } from '../../../shared/problem.ts';
import type { Source } from '../../sources/model/source.ts';
import type { Town } from '../model/town.ts';
import { listStoredListings, listStoredSchedules } from '../queries/listings.ts';
import { refreshSourceEvents } from '../queries/removal.ts';
import { findTownSource, getTown, saveSkippedEvents } from '../towns/queries.ts';
import { recordArrivals } from '../../health/activity.ts';
import { addApiPages } from './api-pages.ts';
import { skipUntitledEvents, MAX_SKIPPED } from './untitled-events.ts';
import { storeUnlessRedesigned } from './redesign.ts';
import { saveProgrammeLayout } from '../queries/programme-layouts.ts';
import { cacheSourcePage } from '../../sources/page-cache.ts';
import { toImportedListing, writeSteps, type ImportTarget } from './listings.ts';
import { matchRegionEvents } from './matching.ts';
import { applyStandingRules } from '../standing-rules/engine.ts';
import { fetchEventPages } from './pages.ts';
import { discoverAgendas, previewEvents, previewStoredEvents } from './preview.ts';
import { saveAgendaSettings, getOrCreateTown, DEFAULT_AGENDA_SETTINGS } from '../towns/source-settings.ts';
import type { Importer } from '../../../crawler/importer.ts';
import type { Services } from '../../../platform/services.ts';
import { isSocialNetwork } from '../../../crawler/model/social-networks.ts';

/** Warnings that stay valid while the response is unchanged. */
const CONTENT_WARNINGS = new Set<ProblemCode>([
  'eventsEmpty',
  'eventsNeedScripts',
  'eventsCollapsed',
  'eventsNeedDetails',
]);

function getSourceTown({ db }: Services, source: Source): Town {
  return getTown(db, findTownSource(db, source.id)?.townId ?? 0);
}

function getImportTarget(services: Services, source: Source): ImportTarget {
  const town = getSourceTown(services, source);
  return { sourceId: source.id, town, from: getDayStartInstant(services.clock.now(), town.timeZone) };
}

/** Saved before the events, which link to `siteUrl` if they have no page of their own (P23). */
async function saveSiteUrl({ db, sourceStore }: Services, source: Source, siteUrl: string): Promise<void> {
  if (siteUrl === source.siteUrl) return;
  await db.runBatched(() => {
    sourceStore.saveMetadata(source.id, { siteUrl });
    refreshSourceEvents(db, source.id);
  });
}

function createEventImporter(format: 'calendar' | 'page'): Importer {
  return {
    async read(services, source, input) {
      if (format === 'page') cacheSourcePage(services.db, source, input);
      const target = getImportTarget(services, source);
      const { timeZone, country } = target.town;
      // Serialized: a dozen large results arriving at once would delay a user's change.
      const parsePage = (page: ParserInput): Promise<EventParseResult> =>
        services.runExclusive('read events', () =>
          services.workers.run('parseEvents', { ...page, timeZone }, format, {
            country,
            from: target.from,
            now: services.clock.now(),
            isKnownProgramme: true,
            selectors: source.selectors ?? undefined,
          }),
        );
      const parsed = skipUntitledEvents(
        await addApiPages(services, source.id, await parsePage(input), parsePage),
      );
      // A source whose URL was changed from an API to a page must not keep the API's site.
      const isFormerApi = format === 'page' && parsed.siteUrl === undefined && source.siteUrl !== null;
      const siteUrl = isFormerApi ? source.url : parsed.siteUrl;
      if (siteUrl) await saveSiteUrl(services, source, siteUrl);
      const { title, events, skipped, past: pastCount, cutOff } = parsed;
      // A calendar without any parsable event is more likely broken than entirely cancelled.
      const isEmpty =
        events.length + pastCount === 0 && !skipped.some(({ problem }) => problem.code === 'eventPrivate');
      const { addedCount, layoutWarning, saveLayout } = await storeUnlessRedesigned(
        services,
        source,
        parsed,
        target,
        isEmpty,
      );
      const emptyCode = parsed.layout?.needsScripts ? 'eventsNeedScripts' : 'eventsEmpty';
      const warningCode = cutOff ? 'eventsCutOff' : isEmpty && emptyCode;
      return {
        title: isEmpty ? null : title,
        listedCount: events.length,
        warning: parsed.warning ?? layoutWarning ?? (warningCode ? { code: warningCode } : null),
        // A 304 for the first page of an API says nothing about the other pages.
        shouldClearValidators: cutOff || Boolean(parsed.paging?.nextUrl ?? layoutWarning),
        mayBeCaptivePortal: isEmpty && source.problem?.code !== (layoutWarning?.code ?? emptyCode),
        store() {
          saveLayout?.();
          saveSkippedEvents(services.db, source.id, skipped.slice(0, MAX_SKIPPED));
          recordArrivals(services.db, source.id, addedCount, services.clock.now());
          return addedCount;
        },
      };
    },

    /** Extends unbounded series, because the expansion horizon advances even if the file is unchanged. */
    async handleNotModified(services, source) {
      const { db, workers } = services;
      const target = getImportTarget(services, source);
      const series = listStoredSchedules(db, source.id).map(({ id, schedule }) => ({
        uid: String(id),
        schedule,
        isUtcSuspect: format === 'page',
      }));
      if (series.length > 0) {
        const events = await workers.run('expandSeries', series, target.town.timeZone, { from: target.from });
        const existing = new Map(
          listStoredListings(db, source.id, 0).map((stored) => [String(stored.id), stored]),
        );
        const steps = events.flatMap((event) => {
          const stored = existing.get(event.uid ?? '');
          return stored
            ? { read: event, imported: toImportedListing({ ...event, uid: stored.uid }), stored }
            : [];
        });
        await writeSteps(services, steps, target);
      }
      return {
        listedCount: 0,
        warning: source.problem && CONTENT_WARNINGS.has(source.problem.code) ? source.problem : null,
        store: () => 0,
      };
    },

    async followUp(services, source) {
      const town = getSourceTown(services, source);
      await matchRegionEvents(services);
      await fetchEventPages(services, source.id, town);
      await matchRegionEvents(services);
      await applyStandingRules(services);
    },

    preview: (services, input, request) => previewEvents(services, format, input, request),
    getStoredPreview: previewStoredEvents,

    applyDefaults: (options) => ({
      ...options,
      agenda: { ...DEFAULT_AGENDA_SETTINGS, maxBytes: null, ...options.agenda },
    }),

    configure({ db }, source, { agenda }) {
      if (isSocialNetwork(new URL(source.url))) throw new ProblemError('eventPageNever');
      const existing = findTownSource(db, source.id);
      const townId =
        existing && !agenda?.town && !agenda?.region ? existing.townId : getOrCreateTown(db, agenda).id;
      if (agenda || !existing) saveAgendaSettings(db, source.id, townId, agenda ?? {});
      else refreshSourceEvents(db, source.id);
    },
  };
}

export const calendarImporter: Importer = {
  ...createEventImporter('calendar'),
  prepare: async (services, source) =>
    services.workers.run('preloadCalendarParser', getImportTarget(services, source).town.timeZone),
  discoverSources: async ({ workers }, page) =>
    (await workers.run('discoverCalendars', page)).map((url) => ({ url, title: null })),
};

export const agendaImporter: Importer = {
  ...createEventImporter('page'),
  discoverSources: discoverAgendas,
  resetLayout: ({ db }, { id }) => saveProgrammeLayout(db, id, { guessedSelector: null, retainedIds: null }),
};
