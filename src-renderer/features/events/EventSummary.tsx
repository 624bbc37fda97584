import type { ReactNode } from 'react';
import type { EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { useTown } from './TownProvider.tsx';
import { StateBadge } from './badges.tsx';

/** Shows an event's title, state, time, location and sources, for comparing possible duplicates. */
export function EventSummary({ row, children }: { row: EventRow; children?: ReactNode }): ReactNode {
  const { timeFormatter } = useTown();
  return (
    <span className="events-summary">
      <span>
        <strong>{row.title}</strong> <StateBadge state={row.state} />
      </span>
      <span className="soft">
        {joinNonEmpty([timeFormatter.formatWhen(row), row.location, ...row.sourceNames])}
      </span>
      {children}
    </span>
  );
}
