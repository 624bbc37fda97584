import type { EventStatus } from './event.ts';

const CANCELLED = String.raw`cancell?ed|called off|abgesagt|absage|entf(?:ä|ae)llt|f(?:ä|ae)llt (?:\p{L}+ )?aus|ausgefallen|annul[ée]{1,2}s?|annulation|(?:cancelad|anulad|suspendid)[oa]s?|se (?:suspende|cancela)`;
const POSTPONED = String.raw`postponed|verschoben|reportée?s?|(?:aplazad|pospuest)[oa]s?`;

const ANY_MARKER = new RegExp(String.raw`(?<!\p{L})(?:${CANCELLED}|${POSTPONED})(?!\p{L})`, 'iu');
/** "Not cancelled", a condition ("bei Regen") or the origin of a move ("verschoben vom 3. Mai"). */
const NOT_A_STATUS =
  /(?<!\p{L})(?:(?:not|nicht|pas|non|no) (?=\p{L}+$)|(?:if|bei|falls|si|en cas[eo]?) |(?:postponed from|verschoben vo[mn]|reportée? du|aplazad[oa] del?)(?!\p{L}))/iu;

const toLabelPattern = (words: string): RegExp =>
  new RegExp(String.raw`^(?:${words})(?!\p{L})|(?<!\p{L})(?:${words})$`, 'iu');
const LABELS: [EventStatus, RegExp][] = [
  ['cancelled', toLabelPattern(CANCELLED)],
  ['postponed', toLabelPattern(POSTPONED)],
];

/** Whether `title` contains a word for cancelled or postponed anywhere. Enough for a warning. */
export function mentionsCancellation(title: string): boolean {
  return ANY_MARKER.test(title);
}

/** The status that a label in `title` states, as in "Abgesagt: Konzert" or "Concert [ANNULÉ]". */
export function parseTitleStatus(title: string): EventStatus {
  if (!mentionsCancellation(title)) return 'scheduled';
  const segments = title
    .split(/[^\p{L}\p{N}\s'’]+/u)
    .map((segment) => segment.trim())
    .filter((segment) => !NOT_A_STATUS.test(segment));
  return LABELS.find(([, label]) => segments.some((segment) => label.test(segment)))?.[0] ?? 'scheduled';
}
