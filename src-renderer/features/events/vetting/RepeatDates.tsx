import { ArrowUpRight, CalendarCheck, CalendarMinus, CalendarX, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DetailField } from '../../../../src-main/modules/events/model/event.ts';
import type {
  EventDetail,
  EventEdit,
  RepeatDate,
} from '../../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import { openExternal } from '../../../ui/external.tsx';
import { Section } from '../../../ui/layout.tsx';
import { ActionMenu, type MenuAction } from '../../../ui/Menu.tsx';
import { Badge } from '../../../ui/states.tsx';
import { StateBadge, StatusBadge } from '../badges.tsx';
import { EditorsOnly } from '../EditorsOnly.tsx';
import { sendEdit, useFieldText } from '../fields.ts';
import { useTown } from '../TownProvider.tsx';
import { useEventActions } from '../useEventActions.ts';

const INITIAL_DATE_COUNT = 6;

/** Returns the lines of `text` that `shownText` lacks, or all of them if it only omits some. */
function selectNewLines(text: string | null, shownText: string | null): string {
  const shownLines = new Set(shownText?.split('\n'));
  const newLines = text?.split('\n').filter((line) => line && !shownLines.has(line));
  return newLines?.join('\n') || text || '–';
}

/** The values in which `date` differs from `event`, and its time before a change at the source. */
function Differences({
  date: { details = {}, changes },
  event,
}: {
  date: RepeatDate;
  event: EventDetail;
}): ReactNode {
  const { t } = useTranslation();
  const formatField = useFieldText();
  const previousWhen = changes.find(({ field }) => field === 'when')?.before;
  const lines = [
    ...(Object.entries(details) as [DetailField, string | null][]).map(([field, value]) => [
      t(`events.field_${field}`),
      selectNewLines(value, event.facts[field]),
    ]),
    ...(previousWhen ? [[t('events.before'), formatField('when', previousWhen)]] : []),
  ];
  return lines.map(([label, value]) => (
    <span key={label} className="soft events-text">
      <strong>{label}</strong> {value}
    </span>
  ));
}

/** Returns the first date of the row with each distinct set of differences. */
function selectVariants({ repeats }: EventDetail): Set<RepeatDate> {
  const differing = repeats.filter(({ isInRow, details }) => isInRow && details);
  const variants = Map.groupBy(differing, ({ details, link }) =>
    JSON.stringify(details).replaceAll(link ?? '\0', ''),
  );
  return new Set(variants.values().map(([first]) => first!));
}

/** Lists the dates of a repeat with per-date actions. Every variant that a verdict covers is always shown. */
export function RepeatDates({
  event,
  onEdit,
}: {
  event: EventDetail;
  onEdit: (id: number) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { timeFormatter } = useTown();
  const { trackAction } = useEventActions();
  const [showsAll, setShowsAll] = useState(false);
  const { repeats } = event;
  const shownIndex = repeats.findIndex(({ id }) => id === event.id);
  const from = Math.max(0, Math.min(shownIndex - 1, repeats.length - INITIAL_DATE_COUNT));
  const variants = selectVariants(event);
  const visibleDates = repeats.filter(
    (date, index) => showsAll || (index >= from && index < from + INITIAL_DATE_COUNT) || variants.has(date),
  );

  function getDateActions(date: RepeatDate): MenuAction[] {
    const { id, version, state, status, edited, link } = date;
    const editDate = (edit: Omit<EventEdit, 'version'>): void =>
      trackAction(sendEdit(date, { ...edit, scope: 'date' }), t('events.dateChanged'));
    const decideDate = (verdict: 'approve' | 'reject', message: string): void =>
      trackAction(
        fetchJson(
          api.events.verdict.$post({
            json: { ids: [id], verdict, scope: 'date', versions: { [id]: version } },
          }),
        ),
        message,
      );
    return [
      {
        id: 'approve',
        label: t('events.approveDate'),
        icon: CalendarCheck,
        disabled: state === 'approved',
        run: () => decideDate('approve', t('events.dateApproved')),
      },
      {
        id: 'reject',
        label: t('events.rejectDate'),
        icon: CalendarMinus,
        disabled: state === 'rejected',
        run: () => decideDate('reject', t('events.datesDeclined', { count: 1 })),
      },
      { id: 'edit', label: t('events.editDate'), icon: Pencil, run: () => onEdit(id) },
      {
        id: 'cancel',
        label: t('events.cancelDate'),
        icon: CalendarX,
        disabled: status === 'cancelled',
        run: () => editDate({ set: { status: 'cancelled' } }),
      },
      {
        id: 'revert',
        label: t('events.revertDate'),
        icon: Undo2,
        disabled: edited.length === 0,
        run: () => editDate({ revert: edited }),
      },
      {
        id: 'original',
        label: t('stories.openOriginal'),
        icon: ArrowUpRight,
        disabled: link === null,
        run: () => link && openExternal(link),
      },
    ];
  }

  return (
    <Section title={t('events.dateCount', { count: repeats.length })} hint={t('events.repeatsHint')}>
      <ul className="events-items">
        {visibleDates.map((date) => (
          <li key={date.id}>
            <span className="events-summary">
              <span className={date.state === 'rejected' && !date.isInRow ? 'events-skipped' : undefined}>
                {timeFormatter.formatWhen(date)}
              </span>
              <Differences date={date} event={event} />
            </span>
            <StatusBadge status={date.status} />
            {!date.isInRow && <StateBadge state={date.state} />}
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
      {visibleDates.length < repeats.length && (
        <div>
          <Button onPress={() => setShowsAll(true)}>{t('events.allDates')}</Button>
        </div>
      )}
    </Section>
  );
}
