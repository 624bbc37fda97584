import { useMutation, useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabelMapping } from '../../../../src-main/modules/events/model/category.ts';
import { foldWord } from '../../../../src-main/shared/search-text.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { SearchField, Select } from '../../../ui/fields.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { type Column, RowName, Table } from '../../../ui/Table.tsx';
import { toCategoryOptions, useCategories } from './useCategories.ts';

const IGNORED = 0;

export function LabelMappings(): ReactNode {
  const { t, i18n } = useTranslation();
  const feedback = useFeedback();
  const [search, setSearch] = useState('');
  const options = [
    { id: IGNORED, label: t('categories.ignore') },
    ...toCategoryOptions(useCategories().data),
  ];
  const mappings = useQuery({
    queryKey: [['categories', 'events', 'exclusions'], 'labels'],
    queryFn: () => fetchJson(api.categories.labels.$get()),
  });
  const { mutate: saveMapping } = useMutation({
    mutationFn: (json: { label: string; categoryId?: number | null }) =>
      fetchJson(api.categories.labels.$post({ json })),
    onSuccess: ({ undo }) => feedback.showUndoable({ message: t('categories.mapped'), undo }),
  });
  const columns: Column<LabelMapping>[] = [
    {
      header: t('categories.label'),
      cell: ({ label, sourceNames }) => <RowName name={label} detail={sourceNames.join(', ')} />,
    },
    {
      header: t('categories.upcoming'),
      align: 'end',
      width: '11rem',
      cell: ({ eventCount }) => eventCount.toLocaleString(i18n.language),
    },
    {
      header: t('events.field_category'),
      width: '15rem',
      cell: ({ label, categoryId }) => (
        <Select
          label={t('categories.mapTo', { label })}
          hideLabel
          options={options}
          value={categoryId ?? IGNORED}
          onChange={(id) => saveMapping({ label, categoryId: id || null })}
        />
      ),
    },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '3rem',
      cell: ({ label, isManual }) =>
        isManual && (
          <IconButton
            icon={Undo2}
            label={t('categories.resetMapping')}
            onPress={() => saveMapping({ label })}
          />
        ),
    },
  ];

  function renderTable(allRows: LabelMapping[]): ReactNode {
    const rows = allRows.filter(({ label, sourceNames }) =>
      foldWord([label, ...sourceNames].join('\n')).includes(foldWord(search.trim())),
    );
    if (rows.length === 0)
      return <p className="soft">{t(search ? 'categories.noLabelMatch' : 'categories.noLabels')}</p>;
    return (
      <Table label={t('categories.labels')} columns={columns} rows={rows} getKey={({ label }) => label} />
    );
  }

  return (
    <div className="stack">
      <p className="soft">{t('categories.labelsHint')}</p>
      <SearchField label={t('categories.searchLabels')} value={search} onChange={setSearch} />
      <Loaded query={mappings}>{renderTable}</Loaded>
    </div>
  );
}
