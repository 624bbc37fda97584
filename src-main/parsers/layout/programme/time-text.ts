import { RANGE_SEPARATOR } from './date-text.ts';

/** Minutes after midnight. */
export interface EventTimes {
  start: number | null;
  doors: number | null;
  end: number | null;
}

const HOUR_NUMBER = String.raw`(?:2[0-4]|[01]?\d)`;
const UNIT = String.raw`(?:uhr|noon|h(?:rs?|s|oras|eures?)?|[ap]\.? ?m)(?![a-z])`;
const TIME = new RegExp(
  String.raw`(?<![\d€$£#]|\d[:.,])(?<hour>${HOUR_NUMBER})(?:(?::|\s?h ?)(?<minute>[0-5]\d)(?::\d\d)?(?!\d)|(?:[.,](?<dotMinute>[0-5]\d))?(?= ?(?:(?:${RANGE_SEPARATOR}|a) ?${HOUR_NUMBER}(?:[:.]\d\d)? ?)?${UNIT})|(?<=(?:einlass|beginn|doors|start|a las):?\s\d\d?)(?:\.(?<labelMinute>[0-5]\d))?(?![\d.]))(?: ?(?<unit>${UNIT})\.?)?`,
  'g',
);
const DOORS_LABEL = String.raw`einlass|doors?(?: open)?|(?:ouverture des )?portes|(?:apertura de )?puertas|apertura`;
const START_LABEL = String.raw`beginn?|anfang|starts?|show(?:time)?|debut|inicio|comienzo`;
const END_LABEL = String.raw`ende?|ends|fin`;
const LABEL = String.raw`(?<![a-z])(?:(?<doors>${DOORS_LABEL})|(?<start>${START_LABEL})|(?<end>${END_LABEL}))(?![a-z])`;
const LABEL_BEFORE = new RegExp(String.raw`${LABEL}[\s:.]*(?:(?:um|ab|at|a|a las|des|ca\.)\s)?$`);
const LABEL_AFTER = new RegExp(String.raw`^[\s(]*${LABEL}`);
const END_INFIX = new RegExp(String.raw`^[\s(]*(?:${RANGE_SEPARATOR}|a|a las|hasta las)\s*$`);
const UNTIL_PREFIX = /(?<![a-z])(?:bis|until|till|jusqu.a|hasta las)\s$/;
const TIME_WORDS = new RegExp(
  `${LABEL}|(?<![a-z])(?:uhr|ab|um|bis|at|from|a las|von|de|du|del|le|a)(?![a-z])`,
  'g',
);
const LABEL_DISTANCE = 32;
/** A labelled start further than this after an unlabelled time belongs to the description. */
const MAX_OVERRIDE_DISTANCE = 120;

export function blankTimes(text: string): string {
  return text.replace(TIME, (match) => ' '.repeat(match.length));
}

/** True if folded `text` has a word besides times, their labels and prepositions. */
export function hasNonTimeWords(text: string): boolean {
  const remainder = blankTimes(text);
  return /\p{L}{3} \d/u.test(remainder) || /\p{L}.*[\p{L}\d]/su.test(remainder.replace(TIME_WORDS, ''));
}

function toMinutes({ groups = {} }: RegExpExecArray, unit = groups['unit']): number {
  const hour = Number(groups['hour']);
  const meridiemOffset = unit?.startsWith('p') ? 12 : unit?.startsWith('a') ? 0 : null;
  const minute = Number(groups['minute'] ?? groups['dotMinute'] ?? groups['labelMinute'] ?? 0);
  return (meridiemOffset === null || hour > 12 ? hour : (hour % 12) + meridiemOffset) * 60 + minute;
}

/**
 * Extracts the times of one event from folded `text` whose dates are blanked. A labelled time takes precedence; an
 * unlabelled one counts only if `acceptsUnlabelled` returns true for its offset.
 */
export function extractTimes(text: string, acceptsUnlabelled: (offset: number) => boolean): EventTimes {
  const times: EventTimes = { start: null, doors: null, end: null };
  const matches = [...text.matchAll(TIME)];
  let unlabelled: (EventTimes & { offset: number }) | undefined;
  // In "19:00 Doors 20:00 Start" each label follows its time.
  const getTextAfter = (match: RegExpExecArray): string =>
    text.slice(match.index + match[0].length, match.index + match[0].length + LABEL_DISTANCE);
  const getTextBefore = ({ index }: RegExpExecArray): string =>
    text.slice(Math.max(0, index - LABEL_DISTANCE), index);
  const [first, second] = matches;
  const hasSuffixLabels =
    first !== undefined &&
    !LABEL_BEFORE.test(getTextBefore(first)) &&
    [first, second ?? first].every((match) => LABEL_AFTER.test(getTextAfter(match)));
  for (let index = 0, match; (match = matches[index]); index++) {
    const next = matches[index + 1];
    const isRange = next && END_INFIX.test(text.slice(match.index + match[0].length, next.index));
    const end = isRange ? toMinutes(next) : null;
    // In "7-9 pm" the start shares the meridiem of the end.
    const sharedUnitMinutes =
      isRange && !match.groups?.['unit'] ? toMinutes(match, next.groups?.['unit']) : Infinity;
    const minutes = sharedUnitMinutes <= (end ?? 0) ? sharedUnitMinutes : toMinutes(match);
    const label = (
      hasSuffixLabels ? LABEL_AFTER.exec(getTextAfter(match)) : LABEL_BEFORE.exec(getTextBefore(match))
    )?.groups;
    const isInDescription =
      unlabelled &&
      unlabelled.start !== times.doors &&
      match.index - unlabelled.offset > MAX_OVERRIDE_DISTANCE;
    if (label?.['doors']) times.doors ??= minutes;
    else if (label?.['end']) times.end ??= minutes;
    else if (label && times.start === null && !isInDescription)
      Object.assign(times, { start: minutes, end: end ?? times.end });
    else if (acceptsUnlabelled(match.index) && !UNTIL_PREFIX.test(getTextBefore(match)))
      unlabelled ??= { start: minutes, doors: null, end, offset: match.index };
    if (isRange) index++;
  }
  if (times.start !== null) return times;
  return {
    start: unlabelled?.start ?? times.doors,
    doors: times.doors,
    end: times.end ?? unlabelled?.end ?? null,
  };
}
