import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Search, WatchlistFilters } from '../../../src-main/modules/search/model/search.ts';
import { VIEWS } from '../../../src-main/modules/stories/model/story.ts';
import { useTags } from '../annotations/tags.ts';
import { DateField } from '../../ui/DateField.tsx';
import { ComboBox, Select } from '../../ui/fields.tsx';
import { useQueryParams } from '../../ui/navigation.ts';

/** A date field reports years such as 0002 while one is being typed. */
const parseDayParam = (text: string | undefined): string | undefined =>
  text?.match(/^[12]\d{3}-\d\d-\d\d$/)?.[0];

/** Parses the search filters from the URL's query parameters. */
export function useFilters(): { filters: Omit<Search, 'q'>; isFiltered: boolean; clear: () => void } {
  const [params, setParams] = useQueryParams();
  const view = VIEWS.find((each) => each === params.view) ?? 'all';
  const others = {
    sourceId: Number(params.source) || undefined,
    folderId: Number(params.folder) || undefined,
    tag: params.tag || undefined,
    from: parseDayParam(params.from),
    to: parseDayParam(params.to),
  };
  return {
    filters: { view, ...others },
    isFiltered: view !== 'all' || Object.values(others).some(Boolean),
    clear: () => setParams({ view: null, source: null, folder: null, tag: null, from: null, to: null }),
  };
}

/** The URL parameters from which `useFilters` reads `filters`. */
export function toFilterParams({
  sourceId,
  folderId,
  ...filters
}: Omit<Search, 'q'>): Record<string, string | number | undefined> {
  return { ...filters, source: sourceId, folder: folderId };
}

interface FilterFieldsProps {
  value: WatchlistFilters;
  onChange: (changes: WatchlistFilters) => void;
}

/** The state, date and tag filters, as children of a grid. */
export function FilterFields({ value, onChange }: FilterFieldsProps): ReactNode {
  const { t } = useTranslation();
  const tags = [...new Set([...useTags(), ...(value.tag ? [value.tag] : [])])];
  return (
    <>
      <Select
        label={t('search.state')}
        options={VIEWS.map((id) => ({ id, label: t(`stories.${id}`) }))}
        value={value.view ?? 'all'}
        onChange={(view) => onChange({ view })}
      />
      {(['from', 'to'] as const).map((bound) => (
        <DateField
          key={bound}
          label={t(`search.${bound}`)}
          value={value[bound] ?? ''}
          onChange={(day) => onChange({ [bound]: day || undefined })}
        />
      ))}
      {tags.length > 0 && (
        <ComboBox
          label={t('briefings.tag')}
          placeholder={t('briefings.anyTag')}
          options={[
            { id: '', label: t('briefings.anyTag') },
            ...tags.map((name) => ({ id: name, label: name })),
          ]}
          value={value.tag ?? null}
          onChange={(tag) => onChange({ tag: tag || undefined })}
        />
      )}
    </>
  );
}
