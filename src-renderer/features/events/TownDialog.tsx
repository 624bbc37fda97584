import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { REGION_ID, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { getTimeZoneCountry, isTimeZone } from '../../../src-main/shared/time-zones.ts';
import { refetchTopics } from '../../api/changes.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { ComboBox, type Option, TextField } from '../../ui/fields.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Notice } from '../../ui/states.tsx';
import { useStoredRegion } from './towns.ts';
import { TimeZoneField } from '../../ui/TimeZoneField.tsx';

/** `Intl` cannot enumerate countries, so this tests every two-letter code for a display name. */
function listCountries(locale: string): Option[] {
  const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => new Intl.Locale('und', { region: code }).region === code)
    .flatMap((id) => (names.of(id) ? [{ id, label: names.of(id)! }] : []))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
}

/** Edits `town`, which may be the region, or creates a town if it is undefined. */
export function TownDialog({ town, onClose }: { town?: TownSummary; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const localeSettings = useLocaleSettings();
  const navigate = useNavigateTo();
  const queryClient = useQueryClient();
  const isRegion = town?.id === REGION_ID;
  const region = useStoredRegion().data;
  // `town` has a display name even if the region has none.
  const [name, setName] = useState((isRegion ? region : town)?.name ?? '');
  const template = town ?? (region?.sources ? region : undefined);
  const [timeZone, setTimeZone] = useState(template?.timeZone ?? localeSettings.timeZone);
  const [country, setCountry] = useState(() => (template ? template.country : getTimeZoneCountry(timeZone)));
  const [aliases, setAliases] = useState(town?.aliases.join('\n') ?? '');
  const [postcodes, setPostcodes] = useState(town?.postcodes.join(', ') ?? '');
  const countries = useMemo(() => listCountries(localeSettings.locale), [localeSettings.locale]);

  async function saveTown(): Promise<unknown> {
    const area = {
      aliases: aliases.split('\n'),
      postcodes: postcodes.split(/[,;\n]|(?<=[\d*])\s+(?=\d{2})/),
    };
    const json = { name, timeZone, country: country ?? undefined, ...area };
    if (town)
      return fetchJson(
        api.towns[':id'].$patch({ ...toIdParam(town.id), json: { ...json, name: name.trim() || undefined } }),
      );
    const { id } = await fetchJson(api.towns.$post({ json }));
    await refetchTopics(queryClient, ['events']);
    navigate(`/events/${id}`);
  }

  return (
    <FormDialog
      title={t(isRegion ? 'regions.edit' : town ? 'events.editTown' : 'events.addTown')}
      size="small"
      submitLabel={t(town ? 'common.save' : 'events.addTown')}
      isDisabled={!isRegion && name.trim() === ''}
      onSubmit={saveTown}
      onClose={onClose}
    >
      <TextField label={t('events.name')} value={name} onChange={setName} autoFocus />
      {!isRegion && (
        <>
          <TextField
            label={t('regions.postcodes')}
            hint={t('regions.postcodesHint')}
            value={postcodes}
            onChange={setPostcodes}
          />
          <TextField
            label={t('regions.aliases')}
            hint={t('regions.aliasesHint')}
            rows={2}
            value={aliases}
            onChange={setAliases}
          />
        </>
      )}
      <TimeZoneField
        value={timeZone}
        onChange={(zone) => {
          setTimeZone(zone);
          if (isTimeZone(zone)) setCountry(getTimeZoneCountry(zone) ?? country);
        }}
      />
      {isRegion && timeZone !== town.timeZone && <Notice tone="warn">{t('regions.zoneHint')}</Notice>}
      <ComboBox
        label={t('events.country')}
        hint={t('events.countryHint')}
        options={countries}
        value={country}
        onChange={setCountry}
      />
    </FormDialog>
  );
}
