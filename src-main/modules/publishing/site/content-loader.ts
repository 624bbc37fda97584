import type { Db } from '../../../platform/database/connection.ts';
import { sanitizeUrl } from '../../../serializers/html.ts';
import { createAddressGuard } from '../../../shared/private-address.ts';
import { allocateSlug, MAX_SLUG_LENGTH } from '../../../shared/slug.ts';
import { listCategories } from '../../events/categories/queries.ts';
import { getDayStartInstant } from '../../events/model/event.ts';
import { getEventDayRange } from '../../events/model/times.ts';
import { compareDates, resolveApprovedDates } from '../../events/queries/approved-dates.ts';
import { createTownContextCache } from '../../events/queries/context.ts';
import { createImageFilter } from '../../stories/image-filter.ts';
import type { PublishedDate } from '../model.ts';
import {
  getPublishedDateId,
  getPublishedVersions,
  recordPublishedDates,
} from '../queries/published-dates.ts';
import { createExcerpt, cutBeforeRedaction } from '../serializers/agenda-formatter.ts';
import { computeFingerprint } from '../serializers/fingerprint.ts';
import type { ListedDate, Site, SiteContent, SiteTown } from './model.ts';
import { findLogoBytes, listImageSourceIds } from './queries.ts';

/** Bounds the size of a list row, and so of a page. */
const MAX_LENGTHS = { title: 160, excerpt: 140, venueName: 90, price: 50 };

/** `snapshot` is a `ReadOnlyDb`, so the publication history is recorded through `writer`. */
export interface Connections {
  snapshot: Db;
  writer: Db;
}

/** A town's listed dates, with the event versions from which they were derived. */
export interface TownListing {
  listingKey: string;
  versions: Record<number, number>;
  dates: ListedDate[];
}

/** Omits a first line that only repeats the title. */
function createListExcerpt({ title, description }: PublishedDate): string | null {
  const text = description ?? '';
  const body = `${text}\n`.startsWith(`${title}\n`) ? text.slice(title.length) : text;
  return (
    createExcerpt(cutBeforeRedaction(body.slice(0, 4 * MAX_LENGTHS.excerpt)), MAX_LENGTHS.excerpt) || null
  );
}

/** P6. The site is public, so the private ranges that the crawler may request are not allowed here. */
function createImageSelector(db: Db): (date: PublishedDate) => string | null {
  const allowedSourceIds = new Set(listImageSourceIds(db));
  const filterImage = createImageFilter(db, createAddressGuard([]));
  return ({ images }) =>
    sanitizeUrl(images?.find(({ sourceId, url }) => allowedSourceIds.has(sourceId) && filterImage(url))?.url);
}

/** A slug is truncated and drops non-Latin letters. Where it does, a hash of `name` keeps two venues apart. */
function getVenueSlug(name: string): string {
  const nameHash = Buffer.from(computeFingerprint(name)).toString('hex').slice(0, 12);
  const slug = allocateSlug(name, nameHash, () => false);
  const isLossy = name.length > MAX_SLUG_LENGTH || /(?!\p{Script=Latin})\p{L}/u.test(name);
  return isLossy && slug !== nameHash ? `${slug}-${nameHash}` : slug;
}

/**
 * Loads the content of sites from one snapshot of the database. Only events whose version differs from a cached listing
 * are resolved, and others on demand.
 */
export class SiteContentLoader {
  readonly #snapshot: Db;
  readonly #writer: Db;
  readonly #now: number;
  readonly #findCachedListing: (town: SiteTown) => TownListing | undefined;
  readonly #getTownContext: ReturnType<typeof createTownContextCache>;
  readonly #categorySlugs: Map<string | null, string>;
  readonly #selectImage: (date: PublishedDate) => string | null;
  readonly #listings = new Map<number, TownListing>();
  readonly #publishedDates = new Map<string, PublishedDate>();
  readonly #venueSlugs = new Map<string, string>();

  constructor(
    { snapshot, writer }: Connections,
    now: number,
    findCachedListing: (town: SiteTown) => TownListing | undefined,
  ) {
    this.#snapshot = snapshot;
    this.#writer = writer;
    this.#now = now;
    this.#findCachedListing = findCachedListing;
    this.#selectImage = createImageSelector(snapshot);
    this.#getTownContext = createTownContextCache(snapshot);
    this.#categorySlugs = new Map(listCategories(snapshot).map(({ name, slug }) => [name, slug]));
  }

  getVersions(town: SiteTown): TownListing['versions'] {
    return getPublishedVersions(this.#snapshot, town.id, getDayStartInstant(this.#now, town.timeZone));
  }

  getListing(town: SiteTown): TownListing {
    return (
      this.#listings.get(town.id) ?? this.#listings.set(town.id, this.#updateListing(town)).get(town.id)!
    );
  }

  getContent(site: Site): SiteContent {
    const dates = site.towns.flatMap((town) => this.getListing(town).dates).sort(compareDates);
    return { ...this.getLazyContent(site), dates };
  }

  getLazyContent(site: Site): Omit<SiteContent, 'dates'> {
    const categoryNames = new Map(site.categories.map(({ slug, name }) => [slug, name]));
    return {
      loadDate: (listed) => {
        const id = getPublishedDateId(listed);
        if (!this.#publishedDates.has(id)) this.#resolveEvents(listed.townId, [listed.eventId]);
        const date = this.#publishedDates.get(id)!;
        const category = categoryNames.get(listed.categorySlug ?? '') ?? date.category;
        return category === date.category ? date : { ...date, category };
      },
      loadLogo: () => findLogoBytes(this.#snapshot)!,
    };
  }

  #resolveEvents(townId: number, eventIds: number[]): PublishedDate[] {
    const context = this.#getTownContext(townId);
    const span = { from: getDayStartInstant(this.#now, context.town.timeZone), to: Number.MAX_SAFE_INTEGER };
    const approvedDates = resolveApprovedDates(this.#snapshot, eventIds, span, context);
    const dates = recordPublishedDates(this.#writer, townId, approvedDates, this.#now);
    for (const date of dates) this.#publishedDates.set(getPublishedDateId(date), date);
    return dates;
  }

  #updateListing(town: SiteTown): TownListing {
    const versions = this.getVersions(town);
    const candidate = this.#findCachedListing(town);
    const cached = candidate?.listingKey === town.listingKey ? candidate : undefined;
    const isUnchanged = (eventId: number): boolean => cached?.versions[eventId] === versions[eventId];
    const changedIds = Object.keys(versions)
      .map(Number)
      .filter((eventId) => !isUnchanged(eventId));
    const changedDates = this.#resolveEvents(town.id, changedIds).map((date) =>
      this.#toListedDate(date, versions[date.eventId]!, town),
    );
    const unchangedDates = cached?.dates.filter(({ eventId }) => isUnchanged(eventId)) ?? [];
    return {
      listingKey: town.listingKey,
      versions,
      dates: [...unchangedDates, ...changedDates].sort(compareDates),
    };
  }

  #toListedDate(date: PublishedDate, version: number, town: SiteTown): ListedDate {
    const { eventId, key, start, end, allDay, status, detailsChanged, venueName, price } = date;
    const { first, last } = getEventDayRange(date, town.timeZone);
    const [credit] = date.credits;
    if (venueName && !this.#venueSlugs.has(venueName))
      this.#venueSlugs.set(venueName, getVenueSlug(venueName));
    return {
      revision: `${eventId}.${version}.${key}`,
      eventId,
      key,
      townId: town.id,
      groupKey: date.repeatKey ? `${town.id}:${date.repeatKey}` : String(eventId),
      start,
      end,
      allDay,
      firstDay: first,
      lastDay: last,
      status,
      detailsChanged,
      title: createExcerpt(date.title, MAX_LENGTHS.title),
      excerpt: createListExcerpt(date),
      venueName: venueName && createExcerpt(venueName, MAX_LENGTHS.venueName),
      venueAddress: date.venueAddress,
      venueSlug: venueName ? this.#venueSlugs.get(venueName)! : null,
      categorySlug: this.#categorySlugs.get(date.category) ?? null,
      price: price && createExcerpt(price, MAX_LENGTHS.price),
      credit: { name: credit?.name ?? null, url: sanitizeUrl(credit?.url ?? date.url) },
      image: this.#selectImage(date),
    };
  }
}
