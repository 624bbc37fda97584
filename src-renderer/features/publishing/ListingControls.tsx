import { Star, StarOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import {
  ENTRY_STYLES,
  LENGTH_UNITS,
  SECTION_KINDS,
  type EntrySummary,
  type ListingOptions,
} from '../../../src-main/modules/publishing/print/model.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { useHasRole } from '../../api/settings.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SearchField, Segmented, Select, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { useTown } from '../events/TownProvider.tsx';
import { useSetPick } from './picks.tsx';

const MAX_SHOWN_ENTRIES = 100;
const STATES = ['pick', 'included', 'omitted'] as const;

export function ListingControls({
  options,
  onChange,
}: {
  options: ListingOptions;
  onChange: (options: ListingOptions) => void;
}): ReactNode {
  const { t } = useTranslation();
  const isRegion = useTown().town.id === REGION_ID;
  return (
    <div className="publishing-controls">
      <Segmented
        label={t('print.sections')}
        options={SECTION_KINDS.filter((id) => isRegion || id !== 'town').map((id) => ({
          id,
          label: t(`print.sections_${id}`),
        }))}
        value={options.sections}
        onChange={(sections) => onChange({ ...options, sections })}
      />
      <Segmented
        label={t('print.style')}
        options={ENTRY_STYLES.map((id) => ({ id, label: t(`print.style_${id}`) }))}
        value={options.style}
        onChange={(style) => onChange({ ...options, style })}
      />
      <TextField
        label={t('print.budget')}
        placeholder={t('print.noBudget')}
        inputMode="numeric"
        value={String(options.budget || '')}
        onChange={(text) => onChange({ ...options, budget: Number(text.replace(/\D/g, '').slice(0, 7)) })}
      />
      <Select
        label={t('print.unit')}
        options={LENGTH_UNITS.map((id) => ({ id, label: t(`print.unit_${id}`) }))}
        value={options.unit}
        onChange={(unit) => onChange({ ...options, unit })}
      />
    </div>
  );
}

/** Lists the picks, the other included entries or the omitted ones, each with a button that toggles its pick. */
export function ListingEntries({ entries }: { entries: EntrySummary[] }): ReactNode {
  const { t } = useTranslation();
  const [isEditor, setPick] = [useHasRole('editor'), useSetPick()];
  const [chosenState, setChosenState] = useState<EntrySummary['state']>();
  const [query, setQuery] = useState('');
  const groups = Map.groupBy(entries, ({ state }) => state);
  const shownState = chosenState ?? (groups.has('omitted') ? 'omitted' : 'included');
  const matches = (groups.get(shownState) ?? []).filter(({ title, place }) =>
    `${title} ${place}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  const isPick = shownState === 'pick';
  return (
    <Section title={t('print.selection')}>
      <Segmented
        label={t('print.show')}
        options={STATES.map((id) => ({
          id,
          label: `${t(`print.state_${id}`)} ${groups.get(id)?.length ?? 0}`,
        }))}
        value={shownState}
        onChange={setChosenState}
      />
      <SearchField label={t('print.find')} placeholder={t('print.find')} value={query} onChange={setQuery} />
      {matches.length === 0 ? (
        <p className="soft">{t(isPick && !query ? 'print.noPicks' : 'print.noEntries')}</p>
      ) : (
        <ul className="publishing-entries" tabIndex={0} aria-label={t(`print.state_${shownState}`)}>
          {matches.slice(0, MAX_SHOWN_ENTRIES).map(({ eventId, key, title, when, place }) => (
            <li key={`${eventId}/${key}`}>
              <span>
                <strong>{title}</strong>
                <span className="soft">{joinNonEmpty([when, place])}</span>
              </span>
              {isEditor && (
                <IconButton
                  icon={isPick ? StarOff : Star}
                  label={t(isPick ? 'print.unpick' : 'print.pick')}
                  onPress={() => setPick({ ids: [eventId], isPicked: !isPick })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {matches.length > MAX_SHOWN_ENTRIES && (
        <p className="soft">{t('print.listCut', { shown: MAX_SHOWN_ENTRIES })}</p>
      )}
    </Section>
  );
}
