import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { getEventDayRange } from '../../../src-main/modules/events/model/times.ts';
import type { EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { useTown } from './TownProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { DescriptionList } from '../../ui/layout.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { sendEdit, useFieldText } from './fields.ts';
import { useEventActions } from './useEventActions.ts';

/** Each edit that hides a newer source value, next to that value. `Changes` shows the same for approved events. */
export function OutdatedEdits({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const formatField = useFieldText();
  const { trackAction } = useEventActions();
  return event.outdatedEdits.map(({ field, dateKey, source, edited }, index) => {
    const date = event.dates.find(({ key }) => key === dateKey);
    const revertEdit = (): void =>
      trackAction(sendEdit(event, { dateKey: dateKey ?? undefined, revert: [field] }), t('events.reverted'));
    return (
      <div key={index} className="events-change">
        <strong>
          {joinNonEmpty([
            t(`events.field_${field}`),
            date && timeFormatter.formatShortDay(getEventDayRange(date, town.timeZone).first),
          ])}
        </strong>
        <DescriptionList
          entries={[
            [t('events.nowAtSource'), formatField(field, source) || '–'],
            [t('events.yourVersion'), formatField(field, edited) || '–'],
          ]}
        />
        <div className="cluster">
          <span className="soft">{t('events.editStays')}</span>
          <EditorsOnly>
            <Button onPress={revertEdit}>{t('events.takeOver')}</Button>
          </EditorsOnly>
        </div>
      </div>
    );
  });
}
