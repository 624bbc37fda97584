import { FLOATING_ZONE, type Observance, type ZoneRef } from '../model/events.ts';
import { isTimeZone } from '../../shared/time-zones.ts';
import { parseEventLines } from '../events/node-ical.ts';
import { parseIcalDateTime, parseOffset } from '../events/rules.ts';
import type { Component } from './components.ts';

const MAX_ZONES = 200;
/**
 * Only this many of a zone's last observances, and of each observance's last dates, are used; an agenda needs no more.
 */
const MAX_OBSERVANCES = 50;

/** Maps a Windows time zone name to an IANA name. node-ical exposes its mapping only through a parsed date-time. */
function resolveWindowsZone(name: string): string | null {
  if (!/^[\w .()+-]+ (?:Standard|Daylight) Time$|^\((?:UTC|GMT)[^"]*$/i.test(name)) return null;
  const { start } = parseEventLines([`DTSTART;TZID="${name}":20200101T120000`]);
  const zone = (start as { tz?: string } | undefined)?.tz;
  // For an unknown name, node-ical falls back to a fixed offset, which has no daylight saving time.
  return zone?.includes('/') && !zone.startsWith('Etc/') && isTimeZone(zone) ? zone : null;
}

/** Extracts the IANA name at the end of a TZID such as `/mozilla.org/20070129_1/America/New_York`. */
function resolveZoneSuffix(name: string): string | null {
  const parts = name.split('/');
  return (
    [3, 2]
      .map((count) => parts.slice(-count).join('/'))
      .find((suffix) => suffix.includes('/') && isTimeZone(suffix)) ?? null
  );
}

function parseObservances(zone: Component): Observance[] {
  return zone.children.slice(-MAX_OBSERVANCES).flatMap((part) => {
    const start = parseIcalDateTime(part.getText('DTSTART') ?? '', 0)?.wall;
    const offsetTo = parseOffset(part.getText('TZOFFSETTO') ?? '');
    if (offsetTo === null) return [];
    const dates = part.getProperties('RDATE').flatMap(({ value }) => value.split(','));
    return {
      start: start ?? 0,
      offsetFrom: parseOffset(part.getText('TZOFFSETFROM') ?? '') ?? offsetTo,
      offsetTo,
      rules: part
        .getProperties('RRULE')
        .slice(0, 2)
        .map(({ value }) => value),
      dates: dates.slice(-MAX_OBSERVANCES).flatMap((date) => parseIcalDateTime(date, 0)?.wall ?? []),
    };
  });
}

/** Resolves the TZIDs of one calendar. */
export class TzidResolver {
  /** Zones defined only by the file's VTIMEZONE components, keyed by the names that `resolve` returns. */
  readonly customZones = new Map<string, Observance[]>();
  /** The zone for a time whose TZID is missing or unresolvable. */
  readonly floatingZone: ZoneRef;
  readonly #definitions: Map<string | undefined, Component>;
  readonly #cache = new Map<string, ZoneRef | null>();

  constructor(calendar: Component) {
    const zones = calendar.children.filter((child) => child.name === 'VTIMEZONE');
    this.#definitions = new Map(zones.map((zone) => [zone.getText('TZID')?.replaceAll('"', ''), zone]));
    this.floatingZone = this.resolve(calendar.getText('X-WR-TIMEZONE') ?? '') ?? FLOATING_ZONE;
  }

  resolve(rawName: string): ZoneRef | null {
    const name = rawName.replace(/["\\]/g, '').trim();
    if (!this.#cache.has(name) && name && this.#cache.size < MAX_ZONES)
      this.#cache.set(name, this.#findZone(name));
    return this.#cache.get(name) ?? null;
  }

  #findZone(name: string): ZoneRef | null {
    if (/^(?:Etc\/)?(?:UTC|Z)$/i.test(name)) return 0;
    const ianaZone =
      name.includes('/') && isTimeZone(name) ? name : (resolveWindowsZone(name) ?? resolveZoneSuffix(name));
    if (ianaZone) return ianaZone;
    const definition = this.#definitions.get(name);
    const observances = definition ? parseObservances(definition) : [];
    if (observances.length > 0) {
      this.customZones.set(`file:${name}`, observances);
      return `file:${name}`;
    }
    // Abbreviations are tried last, and ambiguous ones are rejected: Intl resolves BST to Bangladesh and IST to India.
    if (isTimeZone(name) && !/^[ABINS]ST$/i.test(name)) return name;
    return parseOffset(/^\(?(?:UTC|GMT)? ?([+-][\d:]+)/i.exec(name)?.[1] ?? '');
  }
}
