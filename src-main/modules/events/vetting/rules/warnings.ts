import { EVENT_LIMITS } from '../../../../parsers/model/events.ts';
import { formatDateInZone, getEventEnd, type EventDate, type EventWarning } from '../../model/event.ts';
import { DAY, HOUR } from '../../../../shared/units.ts';
import { toLocalTime } from '../../../../shared/time-zones.ts';
import { isStartEdited, overridesSourceStarts, type ComposedEvent, type Occurrence } from './compose.ts';
import type { EffectiveListing } from './listing.ts';
import { listSourceDates } from './source-values.ts';
import { mentionsCancellation } from '../../model/title-status.ts';

/** Most calendars express an unknown time as a single all-day date or a start at midnight. */
function lacksTime(date: EventDate, zone: string): boolean {
  return date.allDay
    ? getEventEnd(date) - date.start <= DAY + HOUR
    : toLocalTime(date.start, zone) % DAY === 0;
}

function isSeriesTruncated({ listing: { cutAt, dates } }: EffectiveListing): boolean {
  return cutAt !== null && cutAt - (dates[0]?.start ?? 0) < EVENT_LIMITS.horizonMs / 2;
}

/** True if no source lists the occurrence any more, and no editor has decided on that. */
function isMissing({ source, edits, skipped }: Occurrence): boolean {
  const members = source.contributions.map(({ version }) => version.member);
  return (
    !skipped &&
    (edits.status?.value ?? 'scheduled') === 'scheduled' &&
    source.contributions.every(
      ({ version, date }) => getEventEnd(date) > (version.member.missingSince ?? Infinity),
    ) &&
    members.some(({ missingSince, decision }) => missingSince !== decision.acceptedMissingSince)
  );
}

/** An all-day date agrees with any time on its first day. */
function hasConflictingStarts(date: Occurrence, zone: string): boolean {
  if (date.source.contributions.length === 1 || overridesSourceStarts(date, zone)) return false;
  const dates = listSourceDates(date.source);
  const days = new Set(dates.map(({ start }) => formatDateInZone(start, zone)));
  return days.size > 1 || new Set(dates.filter(({ allDay }) => !allDay).map(({ start }) => start)).size > 1;
}

export function isFromLayout({ shared }: ComposedEvent): boolean {
  return shared.source.owners.when.version.listing.layout !== undefined;
}

/** Returns the warnings to review before approval. A field that an editor has set produces no warning. */
export function listEventWarnings(
  { versions, details, dates, shared }: ComposedEvent,
  zone: string,
  isInOtherTown = false,
): EventWarning[] {
  const lead = shared.source.owners.when.version;
  const unedited = dates.filter((date) => !isStartEdited(date));
  const isImported = versions.some(({ source }) => source !== null);
  const titles = new Set(
    dates
      .filter(({ status, edits }) => status === 'scheduled' && !edits.status)
      .map(({ facts }) => facts.title),
  );
  const conditions: Record<EventWarning, boolean> = {
    missing: dates.some(isMissing),
    'other-town': isInOtherTown,
    'edit-outdated': dates.some(({ outdatedFields, skipped }) => !skipped && outdatedFields.length > 0),
    'cancelled-in-title': [...titles].some(mentionsCancellation),
    'weekday-conflict': unedited.length > 0 && lead.listing.layout?.hasWeekdayConflict === true,
    'no-time': isImported && unedited.length > 0 && dates.every((date) => lacksTime(date, zone)),
    'no-place': details.location === null,
    'odd-offset': unedited.length > 0 && lead.listing.oddOffset && !lead.source?.localTimes,
    'times-differ': dates.some((date) => hasConflictingStarts(date, zone)),
    'no-link':
      isImported && details.url === null && versions.every(({ source }) => source?.isFallbackLink ?? true),
    'series-cut': isSeriesTruncated(lead),
  };
  return (Object.keys(conditions) as EventWarning[]).filter((warning) => conditions[warning]);
}
