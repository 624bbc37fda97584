import { keepPreviousData, useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Download, ScrollText } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LedgerEntry, Outcome } from '../../../../src-main/crawler/model/ledger.ts';
import type { Identity } from '../../../../src-main/crawler/policy.ts';
import { OUTCOMES } from '../../../../src-main/modules/publishers/model/publisher.ts';
import { DAY } from '../../../../src-main/shared/units.ts';
import { toInstant, parseLocalDate } from '../../../../src-main/shared/time-zones.ts';
import { api, fetchJson, downloadFile } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import { DateField } from '../../../ui/DateField.tsx';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { SearchField, Select } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Badge, EmptyState, Loaded, type Tone } from '../../../ui/states.tsx';
import { type Column, Table } from '../../../ui/Table.tsx';
import { useDebouncedValue } from '../../../ui/useDebouncedValue.ts';

const TONES: Partial<Record<Outcome, Tone>> = { error: 'bad', failed: 'bad', refused: 'warn' };

function useColumns(): Column<LedgerEntry>[] {
  const { t } = useTranslation();
  const format = useFormat();
  const { locale, timeZone } = useLocaleSettings();
  // Includes seconds, which complaints refer to and the app's other time formats omit.
  const timeFormat = useMemo(
    () => new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'short', timeStyle: 'medium' }),
    [locale, timeZone],
  );
  return [
    { header: t('publishers.time'), width: '10rem', cell: ({ at }) => timeFormat.format(at) },
    {
      header: t('publishers.address'),
      cell: ({ url, identity, lane }) => (
        <>
          {url.replace(/^https?:\/\//, '')}
          <p className="soft">
            {t(`publishers.identity_${identity}`)}
            {lane !== 'person' && ` · ${t(`policy.${lane}`)}`}
          </p>
        </>
      ),
    },
    {
      header: t('publishers.outcome'),
      width: '11rem',
      cell: ({ outcome, status, rule }) => (
        <>
          <Badge tone={TONES[outcome] ?? 'neutral'}>{t(`publishers.outcome_${outcome}`)}</Badge> {status}
          {isExplained(rule) && outcome !== 'ok' && <p className="soft">{t(`publishers.rule_${rule}`)}</p>}
        </>
      ),
    },
    {
      header: t('publishers.size'),
      width: '5rem',
      align: 'end',
      cell: ({ bytes }) => (bytes > 0 ? format.bytes(bytes) : '–'),
    },
  ];
}

const EXPLAINED_RULES = [
  'P9',
  'P11',
  'P13',
  'P15',
  'P16',
  'P21',
  'private',
  'size',
  'time',
  'network',
] as const;
const isExplained = (rule: string): rule is (typeof EXPLAINED_RULES)[number] =>
  EXPLAINED_RULES.some((each) => each === rule);

/** Returns the start and end of `day`, such as `2026-01-31`, in epoch ms; an empty object if `day` is incomplete. */
function getDayRange(day: string, zone: string): { from?: string; to?: string } {
  const localTimeMs = parseLocalDate(day);
  return localTimeMs > DAY
    ? { from: String(toInstant(localTimeMs, zone)), to: String(toInstant(localTimeMs + DAY, zone)) }
    : {};
}

export function Ledger({ site }: { site: string }): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useLocaleSettings();
  const columns = useColumns();
  const [text, setText] = useState('');
  const [identity, setIdentity] = useState<Identity | 'any'>('any');
  const [outcome, setOutcome] = useState<Outcome | 'any'>('any');
  const [day, setDay] = useState('');
  const param = { site: encodeURIComponent(site) };
  const query = {
    text: useDebouncedValue(text.trim()),
    ...(identity !== 'any' && { identity }),
    ...(outcome !== 'any' && { outcome }),
    ...getDayRange(day, timeZone),
  };
  const { ledger } = api.publishers[':site'];
  // No topic invalidates this query, so the rows stay stable; it is refetched on each mount.
  const pages = useInfiniteQuery({
    queryKey: [[], 'ledger', site, query],
    queryFn: ({ pageParam }) =>
      fetchJson(
        ledger.$get({ param, query: { ...query, ...(pageParam > 0 && { before: String(pageParam) }) } }),
      ),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const exportMutation = useMutation({
    mutationFn: () => downloadFile(ledger.export.$get({ param, query }), `ledger-${site}.csv`),
  });
  return (
    <>
      <div className="publishers-filters">
        <SearchField label={t('publishers.findAddress')} value={text} onChange={setText} />
        <Select<Identity | 'any'>
          label={t('publishers.identity')}
          hideLabel
          value={identity}
          onChange={setIdentity}
          options={[
            { id: 'any', label: t('publishers.anyIdentity') },
            ...(['bot', 'person'] as const).map((id) => ({ id, label: t(`publishers.identity_${id}`) })),
          ]}
        />
        <Select<Outcome | 'any'>
          label={t('publishers.outcome')}
          hideLabel
          value={outcome}
          onChange={setOutcome}
          options={[
            { id: 'any', label: t('publishers.anyOutcome') },
            ...OUTCOMES.map((id) => ({ id, label: t(`publishers.outcome_${id}`) })),
          ]}
        />
        <DateField label={t('publishers.day')} hideLabel value={day} onChange={setDay} />
        <Button icon={Download} isPending={exportMutation.isPending} onPress={() => exportMutation.mutate()}>
          {t('publishers.export')}
        </Button>
      </div>
      <Loaded query={pages}>
        {(data) => {
          const rows = data.pages.flatMap(({ entries }) => entries);
          return rows.length === 0 ? (
            <EmptyState icon={ScrollText} title={t('publishers.ledgerEmpty')}>
              {t('publishers.ledgerEmptyHint')}
            </EmptyState>
          ) : (
            <Table
              label={t('publishers.ledger')}
              columns={columns}
              rows={rows}
              getKey={({ id }) => id}
              onMore={pages.hasNextPage ? pages.fetchNextPage : undefined}
            />
          );
        }}
      </Loaded>
    </>
  );
}
