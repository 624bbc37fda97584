import { VERSION } from '../../../crawler/model/identity.ts';
import { getTopicVersion } from '../../../platform/database/changes.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { allocateSlug } from '../../../shared/slug.ts';
import { listCategories } from '../../events/categories/queries.ts';
import { formatDateInZone } from '../../events/model/event.ts';
import { REGION_ID, REGION_SLUG, type Town } from '../../events/model/town.ts';
import { getRegion, listAllTownSources, listTowns } from '../../events/towns/queries.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { isPublicUrlEnabled } from '../queries/public-urls.ts';
import { getInstallationKey, getPublication, getTownLanguage } from '../queries/publication.ts';
import { computeFingerprint } from '../serializers/fingerprint.ts';
import { DEFAULT_SITE_COLOR } from './color-model.ts';
import { getLogoPath, type Site, type SiteTown } from './model.ts';
import { findLogo, getSiteDesign, listImageSourceIds } from './queries.ts';

function toSiteTowns(db: Db, towns: Town[], now: number): SiteTown[] {
  const sharedKey = computeFingerprint([
    VERSION,
    getInstallationKey(db),
    listAllTownSources(db).map((source) => [source, findSource(db, source.sourceId)?.title]),
    listCategories(db),
    listImageSourceIds(db),
    getTopicVersion(db, 'exclusions'),
    // A restore increments this version, and may reuse the versions of events.
    getTopicVersion(db, 'settings'),
  ]);
  return towns.map((town) => ({
    ...town,
    listingKey: computeFingerprint([sharedKey, town, formatDateInZone(now, town.timeZone)]),
  }));
}

function createSite(db: Db, subject: Town, towns: SiteTown[], regionSlug: string | null, now: number): Site {
  const { id, slug, name, timeZone, country } = subject;
  const [design, logo, language] = [getSiteDesign(db), findLogo(db), getTownLanguage(db, id)];
  return {
    townId: id,
    slug,
    name,
    isRegion: id === REGION_ID,
    towns,
    regionSlug,
    language,
    timeZone,
    country,
    today: formatDateInZone(now, timeZone),
    rootUrl: getPublication(db).address,
    categories: listCategories(db, language).map((category) => ({
      slug: category.slug,
      name: category.name,
    })),
    newsroom: {
      name: design.name || getSettings(db)['newsroom.name'],
      color: design.color || DEFAULT_SITE_COLOR,
      logo: logo ? { path: getLogoPath(logo.extension), digest: logo.digest } : null,
    },
  };
}

/** Returns the region, if it has a site: with several towns. A town from an earlier version may have taken its slug. */
export function findPublishedRegion(db: Db): Town | undefined {
  const towns = listTowns(db);
  const slug = allocateSlug(REGION_SLUG, '', (candidate) => towns.some((town) => town.slug === candidate));
  return towns.length > 1 ? { ...getRegion(db), slug } : undefined;
}

/** Returns the site of each town that `isIncluded`, followed by the region's, which lists only those towns. */
export function listSites(db: Db, now: number, isIncluded: (town: Town) => boolean = () => true): Site[] {
  const towns = toSiteTowns(db, listTowns(db).filter(isIncluded), now);
  const region = [findPublishedRegion(db) ?? []].flat().find(isIncluded);
  return [
    ...towns.map((town) => createSite(db, town, [town], region?.slug ?? null, now)),
    ...(region ? [createSite(db, region, towns, null, now)] : []),
  ];
}

/** The sites that a shared server serves without authentication. */
export function listPublicSites(db: Db, now: number): Site[] {
  return listSites(db, now, ({ id }) => isPublicUrlEnabled(db, id));
}

/** Returns the site of `town`, which may be the region, regardless of what is published. */
export function getStandaloneSite(db: Db, town: Town, now: number): Site {
  return createSite(
    db,
    town,
    toSiteTowns(db, town.id === REGION_ID ? listTowns(db) : [town], now),
    null,
    now,
  );
}

/** A cheap fingerprint that changes whenever a file of `site` may have changed. */
export function computeSiteCacheKey(db: Db, site: Site): string {
  return computeFingerprint([site, getTopicVersion(db, 'events')]);
}
