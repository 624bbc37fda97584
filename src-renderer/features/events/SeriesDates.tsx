import { CalendarCheck, CalendarMinus, CalendarX, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail, EventEdit } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { useTown } from './TownProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { ActionMenu, type MenuAction } from '../../ui/Menu.tsx';
import { Badge } from '../../ui/states.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { sendEdit } from './fields.ts';
import { StatusBadge } from './badges.tsx';
import { useEventActions } from './useEventActions.ts';

const INITIAL_DATE_COUNT = 6;

interface SeriesDatesProps {
  event: EventDetail;
  /** The collapsed list is positioned around this date. */
  dateKey: string;
  onEdit: (dateKey: string) => void;
}

/** Lists the dates of a series with per-date actions. A verdict applies to the entire series. */
export function SeriesDates({ event, dateKey, onEdit }: SeriesDatesProps): ReactNode {
  const { t } = useTranslation();
  const { timeFormatter } = useTown();
  const { trackAction } = useEventActions();
  const [showsAll, setShowsAll] = useState(false);
  const { dates } = event;
  const selectedIndex = dates.findIndex(({ key }) => key === dateKey);
  const from = Math.max(0, Math.min(selectedIndex - 1, dates.length - INITIAL_DATE_COUNT));
  const visibleDates = showsAll ? dates : dates.slice(from, from + INITIAL_DATE_COUNT);

  function getDateActions({ key, skipped, status, edited }: EventDetail['dates'][number]): MenuAction[] {
    const createEditHandler = (edit: Omit<EventEdit, 'version'>) => (): void =>
      trackAction(sendEdit(event, { dateKey: key, ...edit }), t('events.dateChanged'));
    return [
      { id: 'edit', label: t('events.editDate'), icon: Pencil, run: () => onEdit(key) },
      {
        id: 'cancel',
        label: t('events.cancelDate'),
        icon: CalendarX,
        disabled: status === 'cancelled',
        run: createEditHandler({ set: { status: 'cancelled' } }),
      },
      {
        id: 'skip',
        label: t(skipped ? 'events.unskipDate' : 'events.skipDate'),
        icon: skipped ? CalendarCheck : CalendarMinus,
        run: createEditHandler({ skipped: !skipped }),
      },
      {
        id: 'revert',
        label: t('events.revertDate'),
        icon: Undo2,
        disabled: edited.length === 0,
        run: createEditHandler({ revert: edited }),
      },
    ];
  }

  return (
    <Section title={t('events.dateCount', { count: dates.length })} hint={t('events.seriesHint')}>
      <ul className="events-items">
        {visibleDates.map((date) => (
          <li key={date.key}>
            <span className={date.skipped ? 'events-skipped' : undefined}>
              {joinNonEmpty([timeFormatter.formatWhen(date), date.details?.title, date.details?.location])}
            </span>
            <StatusBadge status={date.status} />
            {date.skipped && <Badge>{t('events.skipped')}</Badge>}
            {date.edited.length > 0 && <Badge>{t('events.edited')}</Badge>}
            <EditorsOnly>
              <ActionMenu
                label={t('events.dateActions', { date: timeFormatter.formatWhen(date) })}
                actions={getDateActions(date)}
              />
            </EditorsOnly>
          </li>
        ))}
      </ul>
      {visibleDates.length < dates.length && (
        <div>
          <Button onPress={() => setShowsAll(true)}>{t('events.allDates')}</Button>
        </div>
      )}
    </Section>
  );
}
