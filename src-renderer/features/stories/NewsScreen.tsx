import { Info, Plus, Rss, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type StoryFilter, VIEWS } from '../../../src-main/modules/stories/model/story.ts';
import { useCrawlStatus, useFolders, useSourceNames } from '../sources/queries.ts';
import { StoryPanes } from './StoryPanes.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Slot } from '../../ui/feature.tsx';
import { Select } from '../../ui/fields.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { EmptyState, Loading } from '../../ui/states.tsx';
import {
  fetchNewStoryCount,
  fetchStories,
  getNewsPath,
  useFoldPreference,
  useStoryFilter,
} from './queries.ts';
import { isInView, VIEW_ICONS } from './views.ts';

function NoStories({ filter }: { filter: StoryFilter }): ReactNode {
  const { t } = useTranslation();
  const { data: sources, isPending } = useSourceNames();
  const isCrawling = Boolean(useCrawlStatus().data?.progress);
  const { view } = filter;

  if (isPending) return <Loading />;
  if (sources?.length === 0) {
    const actions = (
      <>
        <LinkButton to="/sources/add" variant="primary" icon={Plus}>
          {t('sources.add')}
        </LinkButton>
        <LinkButton to="/sources/import" icon={Upload}>
          {t('sources.import')}
        </LinkButton>
      </>
    );
    return (
      <EmptyState icon={Rss} title={t('stories.noSources')} actions={actions}>
        {t('stories.noSourcesHint')}
      </EmptyState>
    );
  }
  const showAllButton = view === 'inbox' && (
    <LinkButton to={getNewsPath({ ...filter, view: 'all' })}>{t('stories.all')}</LinkButton>
  );
  const isAwaitingCrawl = isCrawling && (view === 'inbox' || view === 'all');
  return (
    <EmptyState
      icon={VIEW_ICONS[view]}
      title={t(isAwaitingCrawl ? 'stories.reading' : `stories.${view}Empty`)}
      actions={showAllButton}
    >
      {t(`stories.${view}EmptyHint`)}
    </EmptyState>
  );
}

export function NewsScreen(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const filter = useStoryFilter();
  const isFolded = useFoldPreference()[0] && filter.view === 'inbox';
  const names = useSourceNames();
  const source = names.data?.find(({ id }) => id === filter.sourceId);
  const folder = useFolders().data?.find(({ id }) => id === filter.folderId);
  const isNameLoading = names.isPending && (filter.sourceId ?? filter.folderId) !== undefined;
  const scope = isNameLoading ? '…' : (source?.title ?? folder?.name);

  const views = scope !== undefined && (
    <Select
      label={t('stories.view')}
      hideLabel
      options={VIEWS.map((id) => ({ id, label: t(`stories.${id}`) }))}
      value={filter.view}
      onChange={(view) => navigate(getNewsPath({ ...filter, view }), { replace: true })}
    />
  );
  const actions = (
    <>
      {source && (
        <IconButton
          icon={Info}
          label={t('stories.aboutSource')}
          onPress={() => navigate(`/sources/${source.id}`)}
        />
      )}
      <Slot name="StoryListActions" props={{ filter }} />
    </>
  );

  return (
    <StoryPanes
      title={scope ?? t(`stories.${filter.view}`)}
      actions={actions}
      filters={views}
      notice={<Slot name="StoryListNotice" props={{ filter }} />}
      empty={<NoStories filter={filter} />}
      listKey={['news', filter, isFolded]}
      fetchPage={(cursor) => fetchStories(filter, cursor, isFolded)}
      countArrivals={(asOf) => fetchNewStoryCount(filter, asOf)}
      includesState={(state) => isInView(filter.view, state)}
    />
  );
}
