import type { Duration } from '../model/events.ts';
import { HOUR, MINUTE, SECOND } from '../../shared/units.ts';

/** Parses a duration such as `PT1H30M`, `P2D` or `P1W`, as used by RFC 5545 and schema.org. */
export function parseDuration(text: string): Duration | null {
  const match =
    /^\+?P(?:0Y)?(?:0M)?(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?$/i.exec(
      text.trim(),
    );
  if (!match) return null;
  const [weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = match
    .slice(1)
    .map((part) => Number(part ?? 0));
  return { days: weeks * 7 + days, ms: hours * HOUR + minutes * MINUTE + seconds * SECOND };
}
