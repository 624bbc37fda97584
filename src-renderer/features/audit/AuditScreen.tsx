import { useQuery } from '@tanstack/react-query';
import { Check as Tick, RefreshCw, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  type Audit,
  type Violation,
  countViolations,
  type Check,
  CHECK_NAMES,
} from '../../../src-main/modules/audit/model.ts';
import { createUnitFormatter } from '../../../src-main/shared/unit-formatter.ts';
import { getRequestSite } from '../../../src-main/modules/publishers/model/request.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { Segmented } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { Page, Section } from '../../ui/layout.tsx';
import { buildPath } from '../../ui/navigation.ts';
import { Badge, EmptyState, Loaded, Loading, Notice } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';

/** In days; 0 means the entire ledger. */
const PERIOD_DAYS = [1, 7, 30, 0];

function getEvidencePath({ entryId, url }: Violation): string {
  const site = entryId !== null && getRequestSite({ target: url });
  return site ? buildPath(`/publishers/${encodeURIComponent(site)}`, { tab: 'ledger' }) : '/requests';
}

function Breaches({ audit }: { audit: Audit }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { formatMeasurement: measured } = createUnitFormatter(useLocaleSettings().language);
  const columns: Column<Violation>[] = [
    { header: t('publishers.time'), width: '9rem', cell: ({ at }) => format.moment(at) },
    {
      header: t('audit.promise'),
      cell: ({ check, measure }) => (
        <>
          {t(`audit.${check}`)}
          {measure && (
            <p className="soft">
              {t('audit.measure', {
                actual: measured(measure.unit, measure.actual),
                limit: measured(measure.unit, measure.limit),
              })}
            </p>
          )}
        </>
      ),
    },
    {
      header: t('publishers.address'),
      cell: (breach) => <Link href={getEvidencePath(breach)}>{breach.url || t('requests.title')}</Link>,
    },
  ];
  const rows = audit.breaches.toSorted((a, b) => CHECK_NAMES.indexOf(a.check) - CHECK_NAMES.indexOf(b.check));
  return (
    <Section
      title={t('audit.breachList')}
      hint={rows.length < countViolations(audit) && t('audit.onlyFirst')}
    >
      <Table
        label={t('audit.breachList')}
        columns={columns}
        rows={rows}
        getKey={(breach) => rows.indexOf(breach)}
      />
    </Section>
  );
}

function Findings({ audit }: { audit: Audit }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const total = countViolations(audit);
  if (audit.from === null && total === 0) {
    return (
      <EmptyState icon={ScrollText} title={t('audit.empty')}>
        {t('audit.emptyHint')}
      </EmptyState>
    );
  }
  const columns: Column<Check>[] = [
    { header: t('audit.promise'), cell: (check) => t(`audit.${check}`) },
    {
      header: t('audit.result'),
      width: '10rem',
      align: 'end',
      cell: (check) => {
        const count = audit.counts[check];
        if (count) return <Badge tone="bad">{t('audit.breaches', { count })}</Badge>;
        return (
          <>
            <Tick color="var(--good)" aria-hidden />
            <span className="visually-hidden">{t('audit.kept')}</span>
          </>
        );
      },
    },
  ];
  return (
    <>
      <Notice tone={total === 0 ? 'good' : 'bad'}>
        <output>
          <strong>{total === 0 ? t('audit.clean') : t('audit.found', { count: total })}</strong>{' '}
          {t('audit.checked', { count: audit.requests })} {t('audit.asOf', { time: format.time(audit.at) })}
        </output>
      </Notice>
      {total > 0 && <Breaches audit={audit} />}
      <Section title={t('audit.promises')} hint={t('audit.reportWhere')}>
        <Table label={t('audit.promises')} columns={columns} rows={CHECK_NAMES} getKey={(check) => check} />
      </Section>
    </>
  );
}

export function AuditScreen(): ReactNode {
  const { t } = useTranslation();
  const [days, setDays] = useState(1);
  // An audit is a snapshot: it runs on mount or on request, and no topic invalidates it.
  const query = useQuery({
    queryKey: [[], 'audit', days],
    queryFn: () => fetchJson(api.audit.$get({ query: days > 0 ? { days: String(days) } : {} })),
    gcTime: 0,
  });
  const periods = PERIOD_DAYS.map((id) => ({
    id,
    label: id > 1 ? t('audit.lastDays', { count: id }) : t(id === 1 ? 'audit.lastDay' : 'audit.whole'),
  }));
  return (
    <Page
      title={t('audit.title')}
      intro={t('audit.intro')}
      actions={
        <>
          <Segmented label={t('audit.period')} hideLabel options={periods} value={days} onChange={setDays} />
          <Button icon={RefreshCw} isPending={query.isFetching} onPress={() => void query.refetch()}>
            {t('audit.again')}
          </Button>
        </>
      }
    >
      {query.isPending ? (
        <Loading label={t('audit.running')} />
      ) : (
        <Loaded query={query}>{(audit) => <Findings audit={audit} />}</Loaded>
      )}
    </Page>
  );
}
