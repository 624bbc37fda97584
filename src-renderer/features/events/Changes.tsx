import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { getEventDayRange } from '../../../src-main/modules/events/model/times.ts';
import type { EventChange, EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { type DiffSegment, diffWords } from '../../../src-main/shared/word-diff.ts';
import { useTown } from './TownProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { sendEdit, useFieldText } from './fields.ts';
import { useEventActions } from './useEventActions.ts';

/** Renders one side of a diff, wrapping the segments of `changeKind` in `ins` or `del`. */
function renderDiffSide(segments: DiffSegment[], changeKind: 'removed' | 'added'): ReactNode {
  const ChangeElement = changeKind === 'added' ? 'ins' : 'del';
  return segments.map(({ kind, text }, index) => {
    if (kind !== changeKind) return kind === 'same' && text;
    const timeFormatter = text.trimStart();
    return [text.slice(0, -timeFormatter.length), <ChangeElement key={index}>{timeFormatter}</ChangeElement>];
  });
}

function Change({ event, change }: { event: EventDetail; change: EventChange }): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const formatField = useFieldText();
  const { trackAction } = useEventActions();
  const { field, dateKey } = change;
  const [before, after] = [formatField(field, change.before), formatField(field, change.after)];
  const segments = diffWords(before, after);
  const date =
    dateKey === null || field === 'when' ? undefined : event.dates.find(({ key }) => key === dateKey);
  const heading = joinNonEmpty([
    field === 'when' && !(before && after)
      ? t(after ? 'events.dateAdded' : 'events.dateDropped')
      : t(`events.field_${field}`),
    date && timeFormatter.formatShortDay(getEventDayRange(date, town.timeZone).first),
    change.dateCount > 1 && t('events.changedDates', { count: change.dateCount }),
  ]);
  const revertEdit = (): void =>
    trackAction(sendEdit(event, { dateKey: dateKey ?? undefined, revert: [field] }), t('events.reverted'));
  return (
    <div className="events-change">
      <p>
        <strong>{heading}</strong>{' '}
        <span className="soft">({change.fromPage ? t('events.origin_page') : change.sourceName})</span>
      </p>
      <DescriptionList
        entries={[
          [t('events.before'), before && renderDiffSide(segments, 'removed')],
          [t('events.after'), after ? renderDiffSide(segments, 'added') : field !== 'when' && '–'],
          [
            t('events.yourVersion'),
            change.edited !== undefined && (formatField(field, change.edited) || '–'),
          ],
        ]}
      />
      {change.edited !== undefined && (
        <div className="cluster">
          <span className="soft">{t('events.editStays')}</span>
          <EditorsOnly>
            <Button onPress={revertEdit}>{t('events.takeOver')}</Button>
          </EditorsOnly>
        </div>
      )}
    </div>
  );
}

/** Shows the old and new value of each field that a source changed since the approval. */
export function Changes({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('events.changes')} hint={t('events.changesHint')}>
      {event.changes.map((change, index) => (
        <Change key={index} event={event} change={change} />
      ))}
    </Section>
  );
}
