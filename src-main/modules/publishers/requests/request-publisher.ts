import { parseLanguageTag, type Language } from '../../../shared/language.ts';
import { getRequestSite, type RequestDetail } from '../model/request.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getRequest, setRequestSite } from './queries.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { findCandidates } from './candidates.ts';
import { findTakedownStep } from '../takedowns/earlier-takedown.ts';
import { listAttributedSources } from '../hosted-feeds.ts';

const COUNTRY_DOMAINS: Record<Language, string> = {
  de: 'de at li',
  fr: 'fr mc sn ci',
  es: 'es cl ar mx pe uy ec bo py ve cr gt',
  en: 'uk ie us au nz',
};

/**
 * Returns the most frequent language of the publisher's feeds, else that of its country TLD, else the app's language.
 */
export function inferPublisherLanguage(db: Db, site: string | null): Language {
  const country = site?.split('.').at(-1) ?? '';
  const [countryLanguage] =
    Object.entries(COUNTRY_DOMAINS).find(([, domains]) => domains.split(' ').includes(country)) ?? [];
  const sources = listAttributedSources(db).filter(
    ({ publisher, language }) => publisher === site && language,
  );
  const [mostFrequent] = [...Map.groupBy(sources, ({ language }) => language)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return (
    parseLanguageTag(mostFrequent?.[0]) ??
    parseLanguageTag(countryLanguage) ??
    getSettings(db)['desk.language']
  );
}

/** The publisher that `target` names by a URL, a source's title or an item's title. Null if that is ambiguous. */
export function inferPublisher(db: Db, target: string): string | null {
  const ownSite = getRequestSite({ target });
  if (ownSite !== null || target === '') return ownSite;
  const sources = listAttributedSources(db).filter(
    ({ title }) => title.toLowerCase() === target.toLowerCase(),
  );
  const sites = new Set(
    sources.length > 0
      ? sources.map(({ publisher }) => publisher)
      : findCandidates(db, target).map(({ site }) => site),
  );
  if (sites.size > 0) return sites.size === 1 ? ([...sites][0] ?? null) : null;
  const earlier = findTakedownStep(db, target);
  return earlier ? getRequestSite(getRequest(db, earlier.requestId)) : null;
}

export function setPublisher(db: Db, requestId: number, site: string | null): void {
  setRequestSite(db, requestId, site, inferPublisherLanguage(db, site));
}

/** Call it after adding a step. The `site` of the first step replaces an inferred one, but not that of a typed URL. */
export function assignPublisher(db: Db, requestId: number, site: string | null): void {
  const request = getRequest(db, requestId);
  const isInferred = request.steps.length <= 1 && getRequestSite({ target: request.target }) === null;
  if (site !== null && (isInferred || getRequestSite(request) === null)) setPublisher(db, requestId, site);
}

/** Whether a request names `site`, or one of its steps acted there. */
export function isRequestForSite(request: RequestDetail, site: string): boolean {
  const stepTargets = request.steps.map(({ address }) => ({ target: address ?? '' }));
  return [request, ...stepTargets].some((each) => getRequestSite(each) === site);
}
