import type { EventParseResult } from '../../../parsers/model/events.ts';
import type { SkippedEvent } from '../model/event.ts';

/** Maximum number of skipped entries listed for a source or in a preview. */
export const MAX_SKIPPED = 200;

/** Moves events without a title to `skipped`, because they can be neither vetted nor published. */
export function skipUntitledEvents(parsed: EventParseResult): EventParseResult {
  const { titled = [], untitled = [] } = Object.groupBy(parsed.events, ({ details }) =>
    details.title ? 'titled' : 'untitled',
  );
  const skipped = untitled.map(({ uid }): SkippedEvent => ({
    uid,
    title: null,
    problem: { code: 'eventNoTitle' },
  }));
  return { ...parsed, events: titled, skipped: [...parsed.skipped, ...skipped] };
}
