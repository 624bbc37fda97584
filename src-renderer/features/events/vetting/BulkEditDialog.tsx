import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EVENT_STATUSES, type EventStatus } from '../../../../src-main/modules/events/model/event.ts';
import type { EventRow } from '../../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { TimeField } from '../../../ui/DateField.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Checkbox, Segmented, Select, TextField } from '../../../ui/fields.tsx';
import { CategorySelect } from '../categories/CategorySelect.tsx';
import { useEventActions } from '../useEventActions.ts';

const FIELDS = [
  'category',
  'location',
  'price',
  'practical',
  'doors',
  'url',
  'status',
  'title',
  'description',
] as const;
type Field = (typeof FIELDS)[number];

interface ValueFieldProps {
  field: Field;
  value: string;
  onChange: (value: string) => void;
}

function ValueField({ field, ...binding }: ValueFieldProps): ReactNode {
  const { t } = useTranslation();
  const props = { ...binding, label: t('events.newValue') };
  if (field === 'category') return <CategorySelect {...props} />;
  if (field === 'doors') return <TimeField {...props} />;
  if (field === 'status')
    return (
      <Segmented {...props} options={EVENT_STATUSES.map((id) => ({ id, label: t(`events.status_${id}`) }))} />
    );
  return <TextField {...props} rows={field === 'description' || field === 'practical' ? 3 : undefined} />;
}

/** Sets or reverts one field of all `rows`, as one undo step. */
export function BulkEditDialog({ rows, onClose }: { rows: EventRow[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { awaitAction } = useEventActions();
  const [field, setField] = useState<Field>('category');
  const [values, setValues] = useState<Partial<Record<Field, string>>>({});
  const [reverts, setReverts] = useState(false);
  const value = values[field] ?? '';
  const isEmpty = !reverts && value.trim() === '';
  const count = new Set(rows.map(({ rowId }) => rowId)).size;

  function saveEdit(): Promise<unknown> {
    const edit = reverts ? { revert: [field] } : { set: { [field]: (value as EventStatus) || null } };
    const json = { ids: rows.map(({ id }) => id), ...edit };
    return awaitAction(fetchJson(api.events.edit.$post({ json })), t('events.rowsEdited', { count }));
  }

  return (
    <FormDialog
      title={t('events.editRows', { count })}
      submitLabel={t(
        isEmpty && field !== 'title' && field !== 'status' ? 'events.clearField' : 'common.save',
      )}
      isDisabled={isEmpty && (field === 'title' || field === 'status')}
      onSubmit={saveEdit}
      onClose={onClose}
    >
      <Select
        label={t('events.fieldToEdit')}
        options={FIELDS.map((id) => ({ id, label: t(`events.field_${id}`) }))}
        value={field}
        onChange={setField}
      />
      {!reverts && (
        <ValueField
          field={field}
          value={value}
          onChange={(text) => setValues({ ...values, [field]: text })}
        />
      )}
      <Checkbox isSelected={reverts} onChange={setReverts}>
        {t('events.revertField')}
      </Checkbox>
      <p className="soft">{t('events.editRowsHint')}</p>
    </FormDialog>
  );
}
