import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ActionScope, EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/states.tsx';
import { getDraftChanges, type Draft, toEventDraft, keepDuration } from './draft.ts';
import { EventFields, isDraftComplete } from './EventFields.tsx';
import { getOccurrenceFields, sendEdit } from './fields.ts';
import { createEventDetailQuery } from './queries.ts';
import { useEventActions } from './useEventActions.ts';

interface EditDialogProps {
  event: EventDetail;
  dateKey?: string;
  scope?: ActionScope;
  onClose: () => void;
}

export function EditDialog({ event: initialEvent, dateKey, scope, onClose }: EditDialogProps): ReactNode {
  const { t } = useTranslation();
  const { awaitAction } = useEventActions();
  const zone = initialEvent.timeZone;
  const [event, setEvent] = useState(initialEvent);
  const initial = toEventDraft(getOccurrenceFields(event, dateKey), zone);
  const [draft, setDraft] = useState(initial);
  const [isEndTyped, setEndTyped] = useState(false);
  const latest = useQuery(createEventDetailQuery(event.id)).data ?? event;
  const isOneDate = dateKey !== undefined || scope === 'date';
  const isSeries = !isOneDate && (event.dates.length > 1 || event.dateCount > 1);

  /** The end follows the start until the editor changes the end itself. */
  function changeDraft(next: Draft): void {
    const changesEnd = next.endDate !== draft.endDate || next.endTime !== draft.endTime;
    if (changesEnd) setEndTyped(true);
    setDraft(changesEnd || isEndTyped ? next : keepDuration(next, initial));
  }

  /** Rebases the draft on the latest version of the event, keeping the edited fields. */
  function rebaseDraft(): void {
    const editedEntries = Object.entries(draft).filter(
      ([name, value]) => value !== initial[name as keyof Draft],
    );
    setDraft({
      ...toEventDraft(getOccurrenceFields(latest, dateKey), zone),
      ...Object.fromEntries(editedEntries),
    });
    setEvent(latest);
  }

  async function saveEdit(): Promise<void> {
    const set = getDraftChanges(draft, initial, zone);
    if (Object.keys(set).length > 0)
      await awaitAction(sendEdit(event, { dateKey, scope, set }), t('events.saved'));
  }

  return (
    <FormDialog
      title={t(isSeries ? 'events.editSeries' : isOneDate ? 'events.editDate' : 'events.editEvent')}
      size="large"
      submitLabel={t('common.save')}
      isDisabled={!isDraftComplete(draft, zone)}
      onSubmit={saveEdit}
      onClose={onClose}
    >
      <EventFields draft={draft} onChange={changeDraft} timesOnly={isSeries} />
      {latest.version !== event.version ? (
        <Notice tone="warn" actions={<Button onPress={rebaseDraft}>{t('events.catchUp')}</Button>}>
          {t('events.changedMeanwhile')}
        </Notice>
      ) : (
        <p className="soft">
          {t('events.editHint')}{' '}
          {isSeries && t(event.repeatKey === null ? 'events.editSeriesHint' : 'events.editRepeatsHint')}
        </p>
      )}
    </FormDialog>
  );
}
