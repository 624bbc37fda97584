import { useQuery } from '@tanstack/react-query';
import { Ban, FileText, MailWarning } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Publisher } from '../../../../src-main/modules/publishers/model/publisher.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import type { Command } from '../../../ui/commands/command.ts';
import { useCommands } from '../../../ui/commands/registry.ts';
import { useFormat } from '../../../ui/format.ts';
import { Page } from '../../../ui/layout.tsx';
import { ActionMenu } from '../../../ui/Menu.tsx';
import { usePathParams, useQueryParams } from '../../../ui/navigation.ts';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { ExcludeDialog } from '../ExcludeDialog.tsx';
import { ExclusionSwitch } from '../ExclusionSwitch.tsx';
import { RequestDialog } from '../requests/RequestDialog.tsx';
import { useExclusions } from '../useExclusions.ts';
import { Ledger } from './Ledger.tsx';
import { Overview } from './Overview.tsx';
import { ReportDialog } from './ReportDialog.tsx';

function Actions({ publisher: { site, exclusion } }: { publisher: Publisher }): ReactNode {
  const { t } = useTranslation();
  const { excludeScope } = useExclusions();
  const [open, setOpen] = useState<'report' | 'exclude' | 'request' | null>(null);
  const closeDialog = (): void => setOpen(null);
  const report: Command = {
    id: 'publishers.report',
    label: t('audit.report'),
    group: 'screen',
    icon: FileText,
    run: () => setOpen('report'),
  };
  const more: Command[] = [
    {
      id: 'publishers.exclude',
      label: t('publishers.excludeSection'),
      group: 'screen',
      icon: Ban,
      keys: ['e'],
      run: () => setOpen('exclude'),
    },
    {
      id: 'publishers.logRequest',
      label: t('requests.log'),
      group: 'screen',
      icon: MailWarning,
      run: () => setOpen('request'),
    },
  ];
  useCommands([report, ...more]);
  return (
    <>
      <ExclusionSwitch site={site} exclusion={exclusion}>
        {t(exclusion ? 'publishers.excluded' : 'publishers.exclude')}
      </ExclusionSwitch>
      <Button icon={FileText} onPress={report.run}>
        {report.label}
      </Button>
      <ActionMenu label={t('common.more')} actions={more} />
      {open === 'report' && <ReportDialog site={site} onClose={closeDialog} />}
      {open === 'exclude' && (
        <ExcludeDialog initial={`${site}/`} onExclude={excludeScope} onClose={closeDialog} />
      )}
      {open === 'request' && <RequestDialog initial={{ target: site }} onClose={closeDialog} />}
    </>
  );
}

export function PublisherScreen(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { site = '' } = usePathParams();
  const [{ tab }, setParams] = useQueryParams();
  const query = useQuery({
    queryKey: [['sources', 'exclusions', 'pages', 'requests', 'policy'], 'publisher', site],
    queryFn: () => fetchJson(api.publishers[':site'].$get({ param: { site: encodeURIComponent(site) } })),
    staleTime: 0,
  });
  return (
    <Page
      title={query.data?.site ?? site}
      back={{ to: '/publishers', label: t('publishers.title') }}
      actions={query.data && <Actions publisher={query.data} />}
    >
      <Loaded query={query}>
        {(publisher) => (
          <>
            {publisher.pauses.map(({ host, until }) => (
              <Notice key={host} tone="warn">
                {t('publishers.pausedUntil', { host, until: format.moment(until) })}
              </Notice>
            ))}
            <Tabs
              label={publisher.site}
              value={tab === 'ledger' ? tab : 'overview'}
              onChange={(id) => setParams({ tab: id })}
              tabs={[
                {
                  id: 'overview',
                  label: t('publishers.overview'),
                  content: <Overview publisher={publisher} />,
                },
                { id: 'ledger', label: t('publishers.ledger'), content: <Ledger site={publisher.site} /> },
              ]}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
