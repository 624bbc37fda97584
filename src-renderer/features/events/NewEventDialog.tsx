import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DAY } from '../../../src-main/shared/units.ts';
import { parseLocalDate } from '../../../src-main/shared/time-zones.ts';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import { parseWhenDraft } from '../../../src-main/modules/events/model/when-draft.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { EventTownProvider, useTown } from './TownProvider.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { getDraftChanges, EMPTY_DRAFT, type Draft } from './draft.ts';
import { AnnouncementField } from './AnnouncementField.tsx';
import { useTowns } from './towns.ts';
import { EventFields, isDraftComplete } from './EventFields.tsx';
import { useEventActions } from './useEventActions.ts';

/** Days between occurrences; 0 means no repetition. */
const REPEAT_INTERVAL_DAYS = [0, 1, 7, 14] as const;
const MAX_DATES = 366;

interface NewEventDialogProps {
  onEntered: (id: number) => void;
  onClose: () => void;
}

/** Takes from `found` only the fields that are empty in `draft`, so that nothing typed is lost. */
function fillDraft(draft: Draft, found: Partial<Draft>): Draft {
  const typedEntries = Object.entries(draft).filter(([, value]) => value !== '');
  return { ...draft, ...found, ...Object.fromEntries(typedEntries) };
}

function EventForm({ townField, ...props }: NewEventDialogProps & { townField: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const { awaitAction } = useEventActions();
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [credit, setCredit] = useState('');
  const [repeat, setRepeat] = useState<(typeof REPEAT_INTERVAL_DAYS)[number]>(0);
  const [until, setUntil] = useState('');
  const count =
    repeat === 0 ? 1 : Math.floor((parseLocalDate(until) - parseLocalDate(draft.date)) / DAY / repeat) + 1;
  const isCountValid = count >= 1 && count <= MAX_DATES;

  async function createEvent(): Promise<void> {
    const { when: _, ...eventFields } = getDraftChanges(draft, EMPTY_DRAFT, town.timeZone);
    const dates = Array.from({ length: count }, (_, index) =>
      parseWhenDraft(draft, town.timeZone, index * repeat)!,
    );
    const json = { ...eventFields, title: draft.title.trim(), dates, credit: credit.trim() || null };
    const { ids } = await awaitAction(
      fetchJson(api.towns[':id'].events.$post({ ...toIdParam(town.id), json })),
      t('events.entered'),
    );
    props.onEntered(ids[0]!);
  }

  return (
    <FormDialog
      title={t('events.enter')}
      size="large"
      submitLabel={t('events.enterSubmit')}
      isDisabled={town.id === REGION_ID || !isDraftComplete(draft, town.timeZone) || !isCountValid}
      onSubmit={createEvent}
      onClose={props.onClose}
    >
      <AnnouncementField onParsed={(found) => setDraft((current) => fillDraft(current, found))} />
      {townField}
      <EventFields draft={draft} onChange={setDraft}>
        <div className="events-form-row">
          <Select
            label={t('events.repeat')}
            options={REPEAT_INTERVAL_DAYS.map((id) => ({ id, label: t(`events.repeat_${id}`) }))}
            value={repeat}
            onChange={setRepeat}
          />
          <DateField
            label={t('events.repeatUntil')}
            isDisabled={repeat === 0}
            value={until}
            onChange={setUntil}
            hint={repeat > 0 && isCountValid && t('events.dateCount', { count })}
            error={isCountValid || Number.isNaN(count) ? null : t('events.repeatRange', { max: MAX_DATES })}
          />
          <TextField
            label={t('events.credit')}
            placeholder={t('events.creditExample')}
            value={credit}
            onChange={setCredit}
          />
        </div>
      </EventFields>
    </FormDialog>
  );
}

/** In the region's queue it also asks for the town. */
export function NewEventDialog(props: NewEventDialogProps): ReactNode {
  const { t } = useTranslation();
  const routeTown = useTown().town;
  const options = useTowns().data?.map(({ id, name }) => ({ id, label: name })) ?? [];
  const [townId, setTownId] = useState(routeTown.id === REGION_ID ? null : routeTown.id);
  const townField = routeTown.id === REGION_ID && (
    <Select
      label={t('events.town')}
      placeholder={t('events.chooseTown')}
      options={options}
      value={townId}
      onChange={setTownId}
    />
  );
  return (
    <EventTownProvider townId={townId ?? undefined}>
      <EventForm {...props} townField={townField} />
    </EventTownProvider>
  );
}
