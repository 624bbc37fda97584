import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryFilter } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import { StoryPanes } from '../stories/StoryPanes.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { EmptyState, Notice } from '../../ui/states.tsx';

export const REQUEUED_STORIES_PATH = '/news/changed';

export function RequeuedStoriesCommand(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  useCommands([
    {
      id: 'versions.requeued',
      label: t('versions.requeued'),
      group: 'go',
      icon: History,
      run: () => navigate(REQUEUED_STORIES_PATH),
    },
  ]);
  return null;
}

/**
 * Shown above the inbox and the kept list, because a requeued story leaves the latter and returns to its original
 * position, far down the inbox.
 */
export function RequeuedStoriesNotice({ filter }: { filter: StoryFilter }): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['stories', 'requeued'],
    queryFn: () => fetchJson(api.comebacks.count.$get()),
  });
  const isUnfiltered = filter.sourceId === undefined && filter.folderId === undefined;
  if (!data?.count || !isUnfiltered || (filter.view !== 'inbox' && filter.view !== 'kept')) return null;
  return (
    <Notice
      tone="accent"
      icon={History}
      actions={
        <LinkButton to={REQUEUED_STORIES_PATH} variant="quiet">
          {t('versions.review')}
        </LinkButton>
      }
    >
      {t('versions.requeuedCount', { count: data.count })}
    </Notice>
  );
}

export function RequeuedStoriesScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <StoryPanes
      title={t('versions.requeued')}
      listKey={['requeued']}
      fetchPage={({ before }) => fetchJson(api.comebacks.$get({ query: { before: before?.toString() } }))}
      includesState={(state) => state === 'inbox'}
      empty={
        <EmptyState
          icon={History}
          title={t('versions.noneRequeued')}
          actions={<LinkButton to="/news">{t('versions.toInbox')}</LinkButton>}
        >
          {t('versions.noneRequeuedHint')}
        </EmptyState>
      }
    />
  );
}
