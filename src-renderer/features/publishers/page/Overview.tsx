import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createUnitFormatter } from '../../../../src-main/shared/unit-formatter.ts';
import { type Publisher, sumTraffic } from '../../../../src-main/modules/publishers/model/publisher.ts';
import type { SourceStatus } from '../../../../src-main/modules/sources/model/source.ts';
import { BarChart } from '../../../ui/BarChart.tsx';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { Segmented } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { DescriptionList, Section } from '../../../ui/layout.tsx';
import { Badge } from '../../../ui/states.tsx';
import { type Column, RowName, Table } from '../../../ui/Table.tsx';
import { ExclusionsTable } from '../ExclusionsTable.tsx';
import { Robots } from './Robots.tsx';

function Requests({ publisher }: { publisher: Publisher }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { formatMeasurement: measured } = createUnitFormatter(useLocaleSettings().language);
  const [period, setPeriod] = useState<'hours' | 'days'>('hours');
  const spans = publisher[period];
  const { requests, refusals, bytes, shortestGapMs } = sumTraffic(spans);
  const periods = [
    { id: 'hours', label: t('publishers.byHour') },
    { id: 'days', label: t('publishers.byDay') },
  ] as const;
  return (
    <Section
      title={t('publishers.traffic')}
      actions={
        <Segmented
          label={t('audit.period')}
          hideLabel
          options={[...periods]}
          value={period}
          onChange={setPeriod}
        />
      }
    >
      <div className="publishers-columns">
        <BarChart
          label={t('publishers.chart', { count: requests })}
          bars={spans.map((span) => ({
            label: (period === 'hours' ? format.moment : format.date)(span.from),
            value: span.requests,
          }))}
        />
        <dl className="publishers-statistics">
          {[
            [t('publishers.requests'), format.number(requests)],
            [t('publishers.shortestGap'), shortestGapMs === null ? '–' : measured('ms', shortestGapMs)],
            [t('publishers.received'), format.bytes(bytes)],
            [t('publishers.heldBack'), format.number(refusals)],
          ].map(([label, value]) => (
            <div key={label}>
              <dt className="soft">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Section>
  );
}

function Sources({ sources }: { sources: SourceStatus[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (sources.length === 0) return <p className="soft">{t('publishers.noSources')}</p>;
  const columns: Column<SourceStatus>[] = [
    {
      header: t('publishers.source'),
      cell: ({ id, title, kind, state }) => (
        <span className="cluster">
          <RowName name={title} to={`/sources/${id}`} detail={t(`sources.${kind}Kind`)} />
          {state !== 'active' && <Badge>{t(`sources.${state}State`)}</Badge>}
        </span>
      ),
    },
    {
      header: t('publishers.interval'),
      width: '8rem',
      cell: ({ intervalMs }) => format.duration(intervalMs),
    },
    {
      header: t('publishers.lastRead'),
      width: '9rem',
      align: 'end',
      cell: ({ lastReadAt }) => (lastReadAt === null ? '–' : format.moment(lastReadAt)),
    },
  ];
  return <Table label={t('publishers.sources')} columns={columns} rows={sources} getKey={({ id }) => id} />;
}

export function Overview({ publisher }: { publisher: Publisher }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { held: storedCounts, exclusions } = publisher;
  const storedItems = [
    storedCounts.stories > 0 && t('common.storyCount', { count: storedCounts.stories }),
    storedCounts.pages > 0 && t('publishers.pageTexts', { count: storedCounts.pages }),
    storedCounts.events > 0 && t('common.eventCount', { count: storedCounts.events }),
  ].filter((text) => text !== false);
  return (
    <div className="publishers-sections">
      {exclusions.length > 0 && (
        <Section title={t('publishers.exclusions')}>
          <ExclusionsTable exclusions={exclusions} />
        </Section>
      )}
      <Requests publisher={publisher} />
      <Section title={t('publishers.sources')}>
        <Sources sources={publisher.sources} />
        <DescriptionList
          entries={[
            [
              t('publishers.held'),
              storedItems.length > 0 ? format.list(storedItems) : t('publishers.nothingHeld'),
            ],
          ]}
        />
      </Section>
      <Robots publisher={publisher} />
    </div>
  );
}
