import type { ImportedDate, ParsedEvent } from '../../../parsers/model/events.ts';
import type { EventDetails } from '../model/event.ts';
import { MINUTE } from '../../../shared/units.ts';
import type { Listing } from '../vetting/rules/record.ts';
import { stripMarkdown } from '../../../parsers/events/markdown.ts';

const MARKDOWN_FIELDS = ['description', 'practical'] as const;

function restoreText<Details extends Partial<EventDetails>>(
  fresh: Details,
  approved: Partial<EventDetails> | undefined,
): Details {
  const restored = { ...fresh };
  for (const field of MARKDOWN_FIELDS) {
    const text = approved?.[field];
    if (text && text !== fresh[field] && stripMarkdown(text) === fresh[field]) restored[field] = text;
  }
  return restored;
}

/** True if `timed` runs from the first midnight of `date` to its last one, or to 23:59. */
function coversSameDays(date: ImportedDate, timed: ImportedDate): boolean {
  if (!date.allDay || timed.allDay || date.end === null || timed.end === null) return false;
  return date.start === timed.start && timed.end <= date.end && timed.end >= date.end - MINUTE;
}

/**
 * Version 0.3.0 stored Markdown markers, and whole days as timed dates. Where `read` differs from `approved` only
 * in that notation, this keeps the approved value, so that a re-read reports no change that the source did not make.
 */
export function restoreApprovedNotation(read: ParsedEvent, approved: Listing | undefined): ParsedEvent {
  if (!approved) return read;
  const approvedByStart = new Map(approved.dates.map((date) => [date.start, date]));
  const dates = read.dates.map((date) => {
    const before = approvedByStart.get(date.start);
    if (!before) return date;
    return {
      ...date,
      ...(coversSameDays(date, before) && { end: before.end, allDay: false }),
      ...(date.details && { details: restoreText(date.details, before.details) }),
    };
  });
  return { ...read, details: restoreText(read.details, approved.details), dates };
}
