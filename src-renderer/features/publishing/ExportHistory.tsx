import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  ExportChange,
  ExportPreview,
  AgendaExportRecord,
} from '../../../src-main/modules/publishing/model.ts';
import { parseLocalDate } from '../../../src-main/shared/time-zones.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useTown } from '../events/TownProvider.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { buildPath } from '../../ui/navigation.ts';
import { Badge, type Tone } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';

const TONES: Record<ExportChange['kind'], Tone> = {
  added: 'good',
  changed: 'warn',
  cancelled: 'bad',
  removed: 'bad',
};

function ExportLine({
  record: { format: kind, from, to, at, by },
}: {
  record: AgendaExportRecord;
}): ReactNode {
  const { t } = useTranslation();
  const { timeFormatter } = useTown();
  const format = useFormat();
  return (
    <>
      {timeFormatter.formatDateRange(parseLocalDate(from), parseLocalDate(to))}{' '}
      <span className="soft">
        ({[t(`publishing.format_${kind}`), format.moment(at), by].filter(Boolean).join(', ')})
      </span>
    </>
  );
}

/** Lists the changes since the last export, which must be corrected in the CMS or in print. */
export function ChangesSinceExport({ last }: { last: NonNullable<ExportPreview['last']> }): ReactNode {
  const { t } = useTranslation();
  const { town, timeFormatter } = useTown();
  const columns: Column<ExportChange>[] = [
    {
      header: t('publishing.whatChanged'),
      width: '6.5rem',
      cell: ({ kind }) => <Badge tone={TONES[kind]}>{t(`publishing.change_${kind}`)}</Badge>,
    },
    {
      header: t('events.event'),
      cell: (change) => (
        <RowName
          name={change.title ?? t('publishing.withdrawn')}
          to={
            change.title === null
              ? undefined
              : buildPath(`/events/${town.id}`, { queue: 'all', event: change.eventId })
          }
          detail={timeFormatter.formatWhen(change)}
        />
      ),
    },
  ];
  return (
    <Section title={t('publishing.sinceExport')}>
      <p>
        <ExportLine record={last} />
      </p>
      {last.changes.length > 0 ? (
        <Table
          label={t('publishing.sinceExport')}
          columns={columns}
          rows={last.changes}
          getKey={({ eventId, key }) => `${eventId}/${key}`}
        />
      ) : (
        <p className="soft">{t('publishing.unchanged')}</p>
      )}
    </Section>
  );
}

export function ExportHistory(): ReactNode {
  const { t } = useTranslation();
  const { id } = useTown().town;
  const { data: records = [] } = useQuery({
    queryKey: ['publications', 'exports', id],
    queryFn: () => fetchJson(api.towns[':id'].exports.$get(toIdParam(id))),
  });
  if (records.length === 0) return null;
  return (
    <Section title={t('publishing.earlierExports')}>
      {records.map((record) => (
        <p key={record.id}>
          <ExportLine record={record} />
        </p>
      ))}
    </Section>
  );
}
