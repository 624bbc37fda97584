import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Activity,
  CHART_DAYS,
  SMALL_CHART_DAYS,
  SOURCES_PER_BLOCK,
} from '../../../src-main/modules/health/model.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { api, fetchJson } from '../../api/client.ts';
import { BarChart } from '../../ui/BarChart.tsx';
import { Button } from '../../ui/Button.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Badge, Loaded, Notice } from '../../ui/states.tsx';
import { useSourceWarning, useWarningText, useDismissWarnings } from './warnings.ts';

interface SourceProps {
  source: { id: number };
}

function useActivity(from: number, to: number, days: number): UseQueryResult<Activity> {
  return useQuery({
    queryKey: ['sources', 'activity', from, to, days],
    queryFn: () =>
      fetchJson(api.activity.$get({ query: { from: String(from), to: String(to), days: String(days) } })),
  });
}

function Chart({ activity, source, days }: SourceProps & { activity: Activity; days: number }): ReactNode {
  const { t } = useTranslation();
  // The day numbers are already in the configured time zone.
  const { date } = useFormat('UTC');
  const bars = Array.from({ length: days }, (_, index) => ({
    label: date((activity.today - days + 1 + index) * DAY),
    value: activity.counts[source.id]?.[index] ?? 0,
  }));
  const label = t('health.chart', { count: bars.reduce((sum, { value }) => sum + value, 0), days });
  if (days === SMALL_CHART_DAYS) return <BarChart label={label} bars={bars} compact />;
  return (
    <>
      <p className="soft" aria-hidden>
        {label}
      </p>
      <BarChart label={label} bars={bars} />
    </>
  );
}

/** Sources in the same block of `SOURCES_PER_BLOCK` ids share one request. */
export function ActivityCell({ source }: SourceProps): ReactNode {
  const first = source.id - (source.id % SOURCES_PER_BLOCK);
  const { data } = useActivity(first, first + SOURCES_PER_BLOCK - 1, SMALL_CHART_DAYS);
  return data && <Chart activity={data} source={source} days={SMALL_CHART_DAYS} />;
}

/** Omits the `failing` badge, because the sources table already shows that state. */
export function SourceCell({ source }: SourceProps): ReactNode {
  const { t } = useTranslation();
  const kind = useSourceWarning(source.id)?.kind;
  return (
    <>
      <ActivityCell source={source} />
      {kind && kind !== 'failing' && <Badge tone="warn">{t(`health.${kind}`)}</Badge>}
    </>
  );
}

export function ActivityPanel({ source }: SourceProps): ReactNode {
  const { t } = useTranslation();
  const formatWarning = useWarningText();
  const dismiss = useDismissWarnings();
  const query = useActivity(source.id, source.id, CHART_DAYS);
  const warning = useSourceWarning(source.id);
  return (
    <Section title={t('health.activity')}>
      {warning && (warning.kind === 'quiet' || warning.kind === 'turnover') && (
        <Notice
          tone="warn"
          actions={<Button onPress={() => dismiss(warning.kind, [warning])}>{t('health.dismiss')}</Button>}
        >
          <strong>{t(`health.${warning.kind}`)}.</strong> {formatWarning(warning)}
        </Notice>
      )}
      <Loaded query={query}>
        {(activity) => <Chart activity={activity} source={source} days={CHART_DAYS} />}
      </Loaded>
    </Section>
  );
}
