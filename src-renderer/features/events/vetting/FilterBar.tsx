import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WARNING_FILTERS } from '../../../../src-main/modules/events/model/vetting.ts';
import { Button } from '../../../ui/Button.tsx';
import { type Option, Select } from '../../../ui/fields.tsx';
import { useQueryParams } from '../../../ui/navigation.ts';
import { useCategories } from '../categories/useCategories.ts';
import { useTownSources } from '../queries.ts';
import { useTown } from '../TownProvider.tsx';
import { useTowns } from '../towns.ts';
import { FILTER_PARAMS, NO_CATEGORY, useFilterQuery } from './filters.ts';
import { useTownScope } from './scope.ts';

const UNFILTERED = '*';

function FilterSelect({
  name,
  options,
}: {
  name: (typeof FILTER_PARAMS)[number];
  options: Option[];
}): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useQueryParams();
  return (
    <Select
      label={t(`events.filter_${name}`)}
      options={[{ id: UNFILTERED, label: t('events.unfiltered') }, ...options]}
      value={params[name] ?? UNFILTERED}
      onChange={(value) => setParams({ [name]: value === UNFILTERED ? null : value })}
    />
  );
}

export function FilterBar(): ReactNode {
  const { t } = useTranslation();
  const [, setParams] = useQueryParams();
  const { isFiltered } = useFilterQuery();
  const sources = useTownSources(useTown().town.id).data ?? [];
  const towns = useTowns().data ?? [];
  const categories = useCategories().data ?? [];
  const isRegion = useTownScope().town === undefined;
  const sourceOptions = sources.map(({ id, title }) => ({ id: String(id), label: title }));
  return (
    <div className="events-filters" role="group" aria-label={t('events.filters')}>
      <FilterSelect name="source" options={sourceOptions.sort((a, b) => a.label.localeCompare(b.label))} />
      <FilterSelect
        name="category"
        options={[
          { id: NO_CATEGORY, label: t('events.noCategory') },
          ...categories.map(({ name }) => ({ id: name, label: name })),
        ]}
      />
      <FilterSelect
        name="warning"
        options={WARNING_FILTERS.map((id) => ({
          id,
          label: id === 'any' || id === 'none' ? t(`events.warningFilter_${id}`) : t(`events.flag_${id}`),
        }))}
      />
      <FilterSelect
        name="duplicate"
        options={(['true', 'false'] as const).map((id) => ({ id, label: t(`events.duplicateFilter_${id}`) }))}
      />
      {isRegion && (
        <FilterSelect
          name="inTown"
          options={towns.map(({ id, name }) => ({ id: String(id), label: name }))}
        />
      )}
      {isFiltered && (
        <Button
          variant="quiet"
          onPress={() => setParams(Object.fromEntries(FILTER_PARAMS.map((name) => [name, null])))}
        >
          {t('events.clearFilters')}
        </Button>
      )}
    </div>
  );
}
