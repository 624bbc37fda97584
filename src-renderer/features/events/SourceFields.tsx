import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  AgendaOptions,
  AgendaSourceStatus,
} from '../../../src-main/modules/events/model/agenda-source.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { REGION_ID, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { useHasRole } from '../../api/settings.ts';
import { useTowns } from './towns.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import type { SourceDraft, SourceFieldsProps } from '../../ui/feature.tsx';
import { Checkbox, Select, TextField } from '../../ui/fields.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { TimeZoneField } from '../../ui/TimeZoneField.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { createAgendaSourceQuery } from './queries.ts';
import { CategorySelect } from './categories/CategorySelect.tsx';
import { SizeLimitField } from './SizeLimit.tsx';

const NEW_TOWN = -1;

const getAgendaOptions = (draft: SourceDraft): AgendaOptions | undefined =>
  draft['agenda'] as AgendaOptions | undefined;

export function isTownMissing(draft: SourceDraft, source?: SourceStatus): boolean {
  const options = getAgendaOptions(draft);
  return options ? !options.region && !options.town?.trim() : !source;
}

function Fields(props: SourceFieldsProps & { towns: TownSummary[]; stored?: AgendaSourceStatus }): ReactNode {
  const { towns, stored, preview, draft, onChange } = props;
  const { t } = useTranslation();
  const localeSettings = useLocaleSettings();
  const initialTown = towns.find(({ id, name }) =>
    stored ? id === stored.townId : name === getAgendaOptions(draft)?.town,
  );
  const canCreateTown = useHasRole('editor');
  const startsWithNewTown = towns.length === 0 || getAgendaOptions(draft)?.timeZone !== undefined;
  const onlyTownId = towns.length === 1 ? towns[0]?.id : undefined;
  const isRegional = getAgendaOptions(draft)?.region ?? stored?.townId === REGION_ID;
  const [townId, setTownId] = useState(
    (isRegional ? REGION_ID : initialTown?.id) ?? (startsWithNewTown ? NEW_TOWN : onlyTownId) ?? null,
  );
  const getTownName = (requestedId: number | null): string =>
    towns.find(({ id }) => id === requestedId)?.name ?? '';
  const { publicPage, defaultVenue, defaultCategory, localTimes } = stored ?? {};
  const options = getAgendaOptions(draft) ?? {
    town: getTownName(townId),
    region: isRegional,
    publicPage,
    defaultVenue,
    defaultCategory,
    localTimes,
  };
  const updateOptions = (changes: AgendaOptions): void => onChange({ agenda: { ...options, ...changes } });
  // A new source's draft is initialized with the displayed town. An existing source sends these options only after an
  // edit.
  const isBlank = !stored && getAgendaOptions(draft) === undefined;
  const initializeOptions = useEffectEvent(() => updateOptions({}));
  useEffect(() => {
    if (isBlank) initializeOptions();
  }, [isBlank]);

  const eventsPreview = preview?.events;
  const bindTextField = (
    name: 'publicPage' | 'defaultVenue' | 'defaultCategory',
  ): { label: string; value: string; onChange: (value: string) => void } => ({
    label: t(`events.${name}`),
    value: options[name] ?? '',
    onChange: (value) => updateOptions({ [name]: value }),
  });
  return (
    <>
      {eventsPreview && (
        <Notice tone={eventsPreview.total > 0 ? 'good' : 'warn'}>
          {joinNonEmpty([
            t('events.upcomingCount', { count: eventsPreview.total }),
            eventsPreview.skipped.length > 0 &&
              t('events.skippedCount', { count: eventsPreview.skipped.length }),
          ])}
        </Notice>
      )}
      {towns.length > 0 && (
        <Select
          label={t('events.town')}
          placeholder={t('events.chooseTown')}
          options={[
            ...towns.map(({ id, name }) => ({ id, label: name })),
            { id: REGION_ID, label: t('regions.byPlace') },
            ...(canCreateTown ? [{ id: NEW_TOWN, label: t('events.newTown') }] : []),
          ]}
          value={townId}
          onChange={(id) => {
            setTownId(id);
            updateOptions({
              town: getTownName(id),
              region: id === REGION_ID,
              timeZone: id === NEW_TOWN ? localeSettings.timeZone : undefined,
            });
          }}
        />
      )}
      {townId === REGION_ID && <p className="soft">{t('regions.byPlaceHint')}</p>}
      {townId === NEW_TOWN && !canCreateTown && (
        <Notice tone="warn">{t('problems.notAllowed_newTown')}</Notice>
      )}
      {townId === NEW_TOWN && canCreateTown && (
        <div className="events-form-row">
          <TextField
            label={t('events.townName')}
            value={options.town ?? ''}
            onChange={(town) => updateOptions({ town })}
            isRequired
          />
          <TimeZoneField
            value={options.timeZone ?? localeSettings.timeZone}
            onChange={(timeZone) => updateOptions({ timeZone })}
          />
        </div>
      )}
      <SizeLimitField
        value={options.maxBytes === undefined ? (stored?.maxBytes ?? null) : options.maxBytes}
        onChange={(maxBytes) => updateOptions({ maxBytes })}
      />
      <TextField {...bindTextField('publicPage')} hint={t('events.publicPageHint')} placeholder="https://" />
      <div className="events-form-row">
        <TextField {...bindTextField('defaultVenue')} />
        <CategorySelect {...bindTextField('defaultCategory')} />
      </div>
      <Checkbox
        isSelected={options.localTimes ?? false}
        onChange={(value) => updateOptions({ localTimes: value })}
        hint={t('events.localTimesHint')}
      >
        {t('events.localTimes')}
      </Checkbox>
    </>
  );
}

function StoredFields(props: SourceFieldsProps & { towns: TownSummary[]; source: SourceStatus }): ReactNode {
  const query = useQuery(createAgendaSourceQuery(props.source.id));
  return <Loaded query={query}>{(stored) => <Fields {...props} stored={stored} />}</Loaded>;
}

/** Additional source form fields for calendars and agenda pages. */
export function SourceFields(props: SourceFieldsProps): ReactNode {
  const { source } = props;
  return (
    <Loaded query={useTowns()}>
      {(towns) =>
        source ? (
          <EditorsOnly>
            <StoredFields {...props} source={source} towns={towns} />
          </EditorsOnly>
        ) : (
          <Fields {...props} towns={towns} />
        )
      }
    </Loaded>
  );
}
