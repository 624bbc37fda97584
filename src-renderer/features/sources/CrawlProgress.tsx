import { useMutation } from '@tanstack/react-query';
import { RefreshCw, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CrawlStatus } from '../../../src-main/shared/status.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useCrawlStatus } from './queries.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Notice, Progress } from '../../ui/states.tsx';
import './sources.css';

function StatusText({ status: { progress, elsewhere, nextReadAt } }: { status: CrawlStatus }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (progress && progress.done < progress.total)
    return t('sources.reading', { done: progress.done, total: progress.total });
  if (progress) return t('sources.readingPages');
  if (elsewhere) return t('sources.readElsewhere');
  return nextReadAt === null
    ? t('sources.nothingPlanned')
    : t('sources.nextReadAt', { time: format.moment(nextReadAt) });
}

/** Sidebar footer that shows the crawl's progress or the time of the next fetch. */
export function CrawlProgress(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const feedback = useFeedback();
  const status = useCrawlStatus().data;
  const refresh = useMutation({
    mutationFn: () => fetchJson(api.refresh.$post()),
    onSuccess: ({ due, nextReadAt }) => {
      const now = due > 0 ? t('sources.refreshing', { count: due }) : t('sources.nothingDue');
      const later =
        nextReadAt !== null &&
        nextReadAt > Date.now() &&
        t('sources.restDue', { time: format.moment(nextReadAt) });
      feedback.showMessage(later ? `${now} ${later}` : now);
    },
  });
  const command: Command = {
    id: 'sources.refresh',
    label: t('sources.refresh'),
    group: 'general',
    icon: RefreshCw,
    keys: ['r'],
    run: refresh.mutate,
  };
  useCommands([command]);

  return (
    <div className="sources-progress">
      {status?.progress && (
        <Progress label={t('stories.reading')} done={status.progress.done} total={status.progress.total} />
      )}
      <span className="soft">{status && <StatusText status={status} />}</span>
      <CommandButton command={command} iconOnly />
    </div>
  );
}

export function OfflineBanner(): ReactNode {
  const { t } = useTranslation();
  return (
    useCrawlStatus().data?.offline && (
      <Notice tone="warn" icon={WifiOff}>
        {t('sources.offline')}
      </Notice>
    )
  );
}
