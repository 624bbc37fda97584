import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type DetailField, EVENT_STATUSES } from '../../../src-main/modules/events/model/event.ts';
import { useTown } from './TownProvider.tsx';
import { DateField, TimeField } from '../../ui/DateField.tsx';
import { Segmented, TextField } from '../../ui/fields.tsx';
import { CategorySelect } from './categories/CategorySelect.tsx';
import { parseWhenDraft, type WhenDraft } from '../../../src-main/modules/events/model/when-draft.ts';
import type { Draft } from './draft.ts';

interface EventFieldsProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Hides the date fields, because a series has no single date. */
  timesOnly?: boolean;
  /** Rendered below the time fields. */
  children?: ReactNode;
}

export function isDraftComplete(draft: Draft, zone: string): boolean {
  return draft.title.trim() !== '' && parseWhenDraft(draft, zone) !== null;
}

export function EventFields({ draft, onChange, timesOnly, children }: EventFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useTown().town;
  const bindField = (
    name: DetailField | keyof WhenDraft,
  ): { label: string; value: string; onChange: (value: string) => void } => ({
    label: t(`events.field_${name}`),
    value: draft[name],
    onChange: (value) => onChange({ ...draft, [name]: value }),
  });
  const endsTooEarly = draft.date !== '' && draft.endDate !== '' && !parseWhenDraft(draft, timeZone);
  return (
    <>
      <TextField {...bindField('title')} isRequired autoFocus />
      <div className="events-form-row">
        {!timesOnly && <DateField {...bindField('date')} isRequired />}
        <TimeField {...bindField('time')} />
        <TimeField {...bindField('endTime')} isDisabled={draft.time === ''} />
        {!timesOnly && (
          <DateField {...bindField('endDate')} error={endsTooEarly ? t('events.endsTooEarly') : null} />
        )}
        <TimeField {...bindField('doors')} />
      </div>
      <p className="field-hint events-form-hint">{t('events.timesHint', { zone: timeZone })}</p>
      {children}
      <div className="events-form-row">
        <TextField {...bindField('location')} />
        <TextField {...bindField('price')} />
        <CategorySelect {...bindField('category')} />
      </div>
      <TextField {...bindField('description')} rows={3} />
      <div className="events-form-row">
        <TextField {...bindField('practical')} rows={1} />
        <TextField {...bindField('url')} inputMode="url" placeholder="https://" />
        <Segmented
          label={t('events.field_status')}
          options={EVENT_STATUSES.map((id) => ({ id, label: t(`events.status_${id}`) }))}
          value={draft.status}
          onChange={(status) => onChange({ ...draft, status })}
        />
      </div>
    </>
  );
}
