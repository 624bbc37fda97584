import { useQuery } from '@tanstack/react-query';
import { MailCheck, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createUnitFormatter } from '../../../../src-main/shared/unit-formatter.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import {
  type PublisherRequest,
  getRequestSite,
} from '../../../../src-main/modules/publishers/model/request.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { usePolicy } from '../../policy/queries.ts';
import { CommandButton } from '../../../ui/Button.tsx';
import type { Command } from '../../../ui/commands/command.ts';
import { useCommands } from '../../../ui/commands/registry.ts';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { useFormat } from '../../../ui/format.ts';
import { Page, Section } from '../../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../../ui/states.tsx';
import { type Column, RowName, Table } from '../../../ui/Table.tsx';
import { getRequestPath } from '../paths.ts';
import { Countdown } from './Countdown.tsx';
import { useOpenRequests } from './queries.ts';
import { RequestDialog } from './RequestDialog.tsx';

function RequestList({ requests, closed }: { requests: PublisherRequest[]; closed?: boolean }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const title = t(closed ? 'requests.closedList' : 'requests.open');
  const columns: Column<PublisherRequest>[] = [
    { header: t('requests.kind'), width: '7.5rem', cell: ({ kind }) => t(`requests.kind_${kind}`) },
    {
      header: t('requests.about'),
      cell: (request) => {
        const { id, target, sender, kind } = request;
        const name = getRequestSite(request) ?? (target || t(`requests.kind_${kind}`));
        const detail = joinNonEmpty([sender, target !== name && target]);
        return <RowName name={name} to={getRequestPath(id)} detail={detail} />;
      },
    },
    { header: t('requests.received'), width: '9rem', cell: ({ receivedAt }) => format.moment(receivedAt) },
    {
      header: t(closed ? 'requests.closed' : 'requests.deadline'),
      width: '11rem',
      align: 'end',
      cell: ({ closedAt, dueAt }) =>
        closedAt === null ? <Countdown dueAt={dueAt} /> : format.moment(closedAt),
    },
  ];
  return (
    <Section title={title}>
      <Table label={title} columns={columns} rows={requests} getKey={({ id }) => id} />
    </Section>
  );
}

export function RequestsScreen(): ReactNode {
  const { t } = useTranslation();
  const { formatDuration: duration } = createUnitFormatter(useLocaleSettings().language);
  const open = useOpenRequests();
  const closed = useQuery({
    queryKey: ['requests', 'closed'],
    queryFn: () => fetchJson(api.requests.closed.$get()),
  });
  const deadline = usePolicy().data?.policy.requestDeadlineMs;
  const [isLogging, setLogging] = useState(false);
  const log: Command = {
    id: 'publishers.logRequest',
    label: t('requests.log'),
    group: 'screen',
    icon: Plus,
    keys: ['a'],
    run: () => setLogging(true),
  };
  useCommands([log]);
  return (
    <Page
      title={t('requests.title')}
      intro={deadline && t('requests.intro', { deadline: duration(deadline) })}
      actions={<CommandButton command={log} variant="primary" />}
    >
      <Loaded query={open}>
        {(requests) =>
          requests.length > 0 ? (
            <RequestList requests={requests} />
          ) : (
            <EmptyState icon={MailCheck} title={t('requests.none')}>
              {t('requests.noneHint')}
            </EmptyState>
          )
        }
      </Loaded>
      <Loaded query={closed}>
        {(requests) => requests.length > 0 && <RequestList requests={requests} closed />}
      </Loaded>
      {isLogging && <RequestDialog onClose={() => setLogging(false)} />}
    </Page>
  );
}
