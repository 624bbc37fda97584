import { useQuery } from '@tanstack/react-query';
import { Building2, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PublisherRow } from '../../../src-main/modules/publishers/model/publisher.ts';
import { foldWord } from '../../../src-main/shared/search-text.ts';
import { api, fetchJson } from '../../api/client.ts';
import { SearchField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { Badge, EmptyState, Loaded } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { ExclusionSwitch } from './ExclusionSwitch.tsx';
import { getPublisherPath } from './paths.ts';

/** Filters `rows` by site or title. A pasted URL matches its site. */
function filterPublishers(rows: PublisherRow[], inputText: string): PublisherRow[] {
  const searchText = foldWord(inputText.trim());
  if (searchText === '') return rows;
  const host = `.${URL.parse(searchText.includes('//') ? inputText : `http://${inputText.trim()}`)?.hostname}`;
  return rows.filter(
    ({ site, title }) =>
      site.includes(searchText) || host.endsWith(`.${site}`) || foldWord(title ?? '').includes(searchText),
  );
}

export function SitesTable(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [inputText, setInputText] = useState('');
  const publishers = useQuery({
    queryKey: [['sources', 'exclusions'], 'publishers'],
    queryFn: () => fetchJson(api.publishers.$get()),
  });
  const columns: Column<PublisherRow>[] = [
    {
      header: t('publishers.site'),
      cell: ({ site, title, partsExcluded }) => (
        <span className="cluster">
          <RowName
            name={title ?? site}
            to={getPublisherPath(site)}
            detail={title !== null && title !== site && site}
          />
          {partsExcluded > 0 && (
            <Badge tone="warn">{t('publishers.partsExcluded', { count: partsExcluded })}</Badge>
          )}
        </span>
      ),
    },
    {
      header: t('publishers.sources'),
      align: 'end',
      width: '6rem',
      cell: ({ sources }) => format.number(sources),
    },
    {
      header: t('publishers.lastRequest'),
      align: 'end',
      width: '9.5rem',
      cell: ({ lastRequestAt }) => (lastRequestAt === null ? '–' : format.moment(lastRequestAt)),
    },
    {
      header: t('publishers.excluded'),
      align: 'end',
      width: '9rem',
      cell: ({ site, exclusion }) => <ExclusionSwitch site={site} exclusion={exclusion} />,
    },
  ];
  return (
    <Loaded query={publishers}>
      {(allRows) => {
        if (allRows.length === 0) {
          return (
            <EmptyState icon={Building2} title={t('publishers.none')}>
              {t('publishers.noneHint')}
            </EmptyState>
          );
        }
        const rows = filterPublishers(allRows, inputText);
        return (
          <>
            <SearchField label={t('publishers.find')} value={inputText} onChange={setInputText} />
            {rows.length === 0 ? (
              <EmptyState icon={SearchX} title={t('publishers.noMatch')} />
            ) : (
              <Table
                label={t('publishers.title')}
                columns={columns}
                rows={rows}
                getKey={({ site }) => site}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
