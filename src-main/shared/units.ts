export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const MEGABYTE = 1024 * 1024;

/** Formats an instant (milliseconds since 1970, as everywhere) as `2026-01-31T09:00:00Z`. */
export function formatIsoInstant(instant: number): string {
  return new Date(instant).toISOString().replace(/\.\d+Z$/, 'Z');
}
