import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getHostSite } from '../../../src-main/shared/site.ts';
import { type Exclusion, formatScope } from '../../../src-main/crawler/model/exclusion.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useFormat } from '../../ui/format.ts';
import { Badge } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { EraseDialog } from './EraseDialog.tsx';
import { getPublisherPath } from './paths.ts';
import { useExclusions } from './useExclusions.ts';

export function ExclusionsTable({ exclusions }: { exclusions: Exclusion[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { liftExclusion, canLift } = useExclusions();
  const liftMutation = useMutation({ mutationFn: liftExclusion });
  const [scopeToErase, setScopeToErase] = useState<string | null>(null);
  const columns: Column<Exclusion>[] = [
    {
      header: t('publishers.scope'),
      cell: (exclusion) => (
        <>
          <span className="cluster">
            <RowName name={formatScope(exclusion)} to={getPublisherPath(getHostSite(exclusion.domain))} />
            {exclusion.erasedAt !== null && (
              <Badge>{t('publishers.erasedOn', { date: format.date(exclusion.erasedAt) })}</Badge>
            )}
          </span>
          {exclusion.note && <p className="soft">{exclusion.note}</p>}
        </>
      ),
    },
    {
      header: t('publishers.since'),
      width: '11rem',
      cell: ({ at, by }) => (
        <>
          {format.dateTime(at)}
          {by && <p className="soft">{by}</p>}
        </>
      ),
    },
  ];
  const actions: Column<Exclusion> = {
    header: t('publishers.actions'),
    hideHeader: true,
    align: 'end',
    width: '12.5rem',
    cell: (exclusion) => {
      const scope = formatScope(exclusion);
      return (
        <span className="publishers-actions">
          <Button
            aria-label={t('publishers.liftScope', { scope })}
            onPress={() => liftMutation.mutate(exclusion)}
          >
            {t('publishers.lift')}
          </Button>
          <Button aria-label={t('publishers.eraseScope', { scope })} onPress={() => setScopeToErase(scope)}>
            {t('publishers.erase')}
          </Button>
        </span>
      );
    },
  };
  return (
    <>
      <Table
        label={t('publishers.exclusions')}
        columns={canLift ? [...columns, actions] : columns}
        rows={exclusions}
        getKey={formatScope}
      />
      {scopeToErase !== null && (
        <EraseDialog
          scope={scopeToErase}
          onErase={() => fetchJson(api.exclusions.erase.$post({ json: { scope: scopeToErase } }))}
          onClose={() => setScopeToErase(null)}
        />
      )}
    </>
  );
}
