import { Copy, Pencil, Repeat, TriangleAlert } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { getEventDayRange } from '../../../src-main/modules/events/model/times.ts';
import type { EventQueue, EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { floorToDay, toLocalTime } from '../../../src-main/shared/time-zones.ts';
import { EventTownProvider, useTown } from './TownProvider.tsx';
import { useNow } from '../../ui/format.ts';
import type { ListSelection } from '../../ui/selection.ts';
import { useIsNarrow } from '../../ui/useIsNarrow.ts';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { useTownName } from './towns.ts';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import { StateBadge, StatusBadge } from './badges.tsx';

const ROW_HEIGHT = 76;
const NARROW_ROW_HEIGHT = 90;

function Row({
  row,
  queue,
  townName,
}: {
  row: EventRow;
  queue: EventQueue;
  townName: string | null;
}): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const { first, last } = getEventDayRange(row, town.timeZone);
  const until = last > first && t('publishing.until', { day: timeFormatter.formatDate(last) });
  const hours = timeFormatter.formatHours(row) ?? (!until && t('publishing.allDay'));
  const isStateImplied =
    row.state === queue || (row.state === 'pending' && (queue === 'review' || queue === 'outside'));
  return (
    <div className="events-row">
      <div className="events-row-line">
        <span className="events-row-title truncate">{row.title}</span>
        <StatusBadge status={row.status} />
        {!isStateImplied && <StateBadge state={row.state} />}
      </div>
      <div className="truncate">{joinNonEmpty([hours, until, row.location])}</div>
      <div className="events-row-line events-row-foot soft">
        {townName && <strong>{townName}</strong>}
        <span className="truncate">{joinNonEmpty(row.sourceNames) || t('events.byHand')}</span>
        {row.dateCount > 1 && (
          <span>
            <Repeat aria-hidden /> {t('events.dateCount', { count: row.dateCount })}
          </span>
        )}
        {row.edited && <Pencil role="img" aria-label={t('events.edited')} />}
        {row.hasSuggestions && (
          <Copy className="events-warn" role="img" aria-label={t('events.likelyDuplicates')} />
        )}
        {row.warnings[0] && (
          <span className="events-warn">
            <TriangleAlert aria-hidden /> {t(`events.flag_${row.warnings[0]}`)}
          </span>
        )}
      </div>
    </div>
  );
}

interface DayListProps {
  selection: ListSelection<EventRow>;
  queue: EventQueue;
  onEndReached: () => void;
  onSelectAll: () => void;
}

export function DayList({ selection, queue, ...paging }: DayListProps): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const rowHeight = useIsNarrow() ? NARROW_ROW_HEIGHT : ROW_HEIGHT;
  const getTownName = useTownName();
  const hasSeveralTowns = town.id === REGION_ID && queue !== 'outside';
  const today = floorToDay(toLocalTime(useNow(), town.timeZone));
  const getHeading = useCallback(
    (row: EventRow) => {
      const { first } = getEventDayRange(row, town.timeZone);
      return first < today && queue !== 'past' ? t('publishing.ongoing') : timeFormatter.formatDay(first);
    },
    [t, timeFormatter, town.timeZone, today, queue],
  );
  return (
    <VirtualList label={t('events.title')} {...{ selection, rowHeight, getHeading }} {...paging}>
      {(row) => (
        <EventTownProvider townId={row.townId}>
          <Row row={row} queue={queue} townName={hasSeveralTowns ? getTownName(row.townId) : null} />
        </EventTownProvider>
      )}
    </VirtualList>
  );
}
