import { getPageIdentity } from '../../../shared/url.ts';
import { getCanonicalIdentity } from '../../../shared/canonical-url.ts';
import { getNameKey, tokenizeName, getLocationKeys } from '../model/names.ts';
import { formatDateInZone } from '../model/event.ts';
import type { Listing, TownContext } from '../vetting/rules/record.ts';
import { getOrganizerKey } from '../vetting/rules/repeats.ts';
import type { Db } from '../../../platform/database/connection.ts';
import { hashToKey } from '../../../shared/hash-keys.ts';
import { hasTakedownKey, insertTombstones } from '../../stories/queries/tombstone-keys.ts';

// P22. A taken-down event is matched by any two of its fingerprints: title, day, page URL and source UID.
// One alone would also match other events that share a venue's page or a weekly title.
// The exception is a stable UID that no other event of the source has had.

export interface EventFingerprintInput {
  listing: Pick<Listing, 'series'> & {
    details: Pick<Listing['details'], 'title' | 'location' | 'url'> & { description?: string | null };
    dates: { start: number }[];
  };
  sourceId: number | null;
  uid: string | null;
  /** The id of its `events` row, if it is stored. Backups hold its earlier versions under the same id. */
  id?: number;
  /** `ParsedEvent.hasStableUid`. Only an incoming entry has it, as the database holds only the UID's digest. */
  hasStableUid?: boolean;
}

const ANY_LOCATION = '*';
const NO_LOCATION = '';

interface KeyOptions {
  includeDays?: boolean;
  /** True if the URL or UID also belongs to other dates, so that it identifies this one only with its start. */
  isSharedWithRepeats?: (column: 'url' | 'uid') => boolean;
}

/** `selectLocationKeys` returns the location keys that are combined with the title for lookup or insertion. */
function getEventTombstoneKeys(
  { listing, sourceId, uid, id }: EventFingerprintInput,
  context: TownContext,
  selectLocationKeys: (locationKeys: string[]) => string[],
  { includeDays = true, isSharedWithRepeats = () => false }: KeyOptions = {},
): number[] {
  const { title, location, url } = listing.details;
  const name = getNameKey(title);
  const days = [...new Set(listing.dates.map(({ start }) => formatDateInZone(start, context.town.timeZone)))];
  const spellings = location === null ? [] : [location, context.findVenue(location)?.name ?? location];
  const locationKeys = spellings.map(
    (each) => getLocationKeys(each, tokenizeName(context.town.name))[0] ?? NO_LOCATION,
  );
  const times = [...(includeDays ? days : []), ...(listing.series ? ['series'] : [])];
  const identifiers = { url: url && getPageIdentity(url), uid: uid && `${sourceId} ${uid}` };
  const starts = listing.dates.slice(0, 1).map(({ start }) => `${start} ${locationKeys[0]}`);
  // A row id alone is no evidence: a database that replaces a damaged one numbers its events from 1 again.
  const rowTexts =
    id === undefined
      ? []
      : [uid && `uid ${uid}`, ...starts].filter(Boolean).map((text) => `row ${id} ${text}`);
  return [
    ...rowTexts,
    ...[...new Set(selectLocationKeys(locationKeys))].flatMap((locationKey) =>
      times.map((time) => `${name} ${time} ${locationKey}`),
    ),
    ...(['url', 'uid'] as const)
      .filter((column) => identifiers[column])
      .flatMap((column) =>
        [...(isSharedWithRepeats(column) ? [] : [name]), ...starts].map(
          (keyPart) => `${identifiers[column]} ${keyPart}`,
        ),
      ),
  ].map((text) => hashToKey(`event ${text}`));
}

const getUidKey = ({ sourceId, uid }: EventFingerprintInput): number =>
  hashToKey(`event uid ${sourceId} ${uid}`);

/** Whether another event of the source has or had `uid`, as in a feed that repeats one UID for every event. */
function isUidShared(db: Db, { sourceId, uid, id }: EventFingerprintInput): boolean {
  const sql = `select 1 from event_listings where source_id = :sourceId and event_id is not :id
    and (uid = :uid or event_id in (select event_id from event_revisions where uid = :uid))`;
  return db.value(sql, { sourceId, uid, id: id ?? null }) !== undefined;
}

/** Whether a stored single event of the same title has the URL or UID of `marks`, and another start. */
function hasRepeatWith(db: Db, { listing, uid, id }: EventFingerprintInput, column: 'url' | 'uid'): boolean {
  const sql = `select 1 from event_listings where title_key = ? and ${column} = ? and not series and start <> ? and event_id is not ?`;
  const value = column === 'url' ? listing.details.url : uid;
  return (
    !listing.series &&
    db.value(sql, getNameKey(listing.details.title), value, listing.dates[0]?.start ?? 0, id ?? null) !==
      undefined
  );
}

function getRepeatsKey({ sourceId, listing: { details } }: EventFingerprintInput): number {
  return hashToKey(
    `event repeats ${sourceId} ${getNameKey(details.title)} ${getNameKey(details.location ?? '')} ${getOrganizerKey(details.description)}`,
  );
}

/** Blocks every date that the source lists with this title, place and organizer. */
export function createRepeatsTombstones(db: Db, versions: EventFingerprintInput[]): void {
  insertTombstones(db, versions.filter(({ sourceId }) => sourceId !== null).map(getRepeatsKey), 'takedown');
}

/**
 * `role` is `copy` for an event that only matched a tombstone. Its keys are narrower, so that matches do not cascade:
 * none for its title at any location, and for a series none for the single days. Neither it nor a `date` of a repeat
 * covers the other dates that share its page.
 */
export function createEventTombstones(
  db: Db,
  marks: EventFingerprintInput,
  context: TownContext,
  role: 'target' | 'date' | 'copy',
): void {
  const isSharedWithRepeats = (column: 'url' | 'uid'): boolean =>
    role !== 'target' && hasRepeatWith(db, marks, column);
  const keys =
    role !== 'copy'
      ? getEventTombstoneKeys(
          marks,
          context,
          (locationKeys) => [ANY_LOCATION, ...(locationKeys.length > 0 ? locationKeys : [NO_LOCATION])],
          { isSharedWithRepeats },
        )
      : getEventTombstoneKeys(marks, context, (locationKeys) => locationKeys, {
          includeDays: !marks.listing.series,
          isSharedWithRepeats,
        });
  if (marks.uid !== null && !isUidShared(db, marks)) keys.push(getUidKey(marks));
  insertTombstones(db, keys, 'takedown');
}

/** Also true of an event whose page was taken down as an article. */
export function hasEventTombstone(db: Db, marks: EventFingerprintInput, context: TownContext): boolean {
  const { url } = marks.listing.details;
  const keys = getEventTombstoneKeys(marks, context, (locationKeys) =>
    locationKeys.length > 0 ? [...locationKeys, NO_LOCATION] : [ANY_LOCATION],
  );
  if (url !== null) keys.push(hashToKey(getPageIdentity(url)), hashToKey(getCanonicalIdentity(url)));
  keys.push(getRepeatsKey(marks));
  if (marks.hasStableUid) keys.push(getUidKey(marks));
  return hasTakedownKey(db, keys);
}

/** Includes the row id, so that an event that becomes public again is imported as a new one. */
export function getPrivateEventKey({ id, uid }: EventFingerprintInput): number {
  return hashToKey(`private event ${id} ${uid}`);
}

export function hasTombstones(db: Db): boolean {
  return db.value('select 1 from tombstones') !== undefined;
}
