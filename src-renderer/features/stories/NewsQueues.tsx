import { useLocation } from '@tanstack/react-router';
import { ChevronDown, ChevronRight, Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceName } from '../../../src-main/modules/sources/model/source-name.ts';
import { type StoryCounts, type StoryFilter, VIEWS } from '../../../src-main/modules/stories/model/story.ts';
import { useFolders, useSourceNames } from '../sources/queries.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { SidebarLink, SidebarSection } from '../../ui/sidebar.tsx';
import { getNewsPath, useStoryCounts, useStoryFilter } from './queries.ts';
import { VIEW_ICONS } from './views.ts';
import { useSourceKinds } from '../../api/settings.ts';
import './stories.css';

const LINKS_PER_PAGE = 100;
const VIEW_KEYS = { inbox: 'g i', kept: 'g k', snoozed: 'g h', spiked: 'g x', all: 'g a' };

interface TreeProps {
  sources: SourceName[];
  filter: StoryFilter;
  counts: StoryCounts | undefined;
}

function SourceLinks({ sources, filter, counts }: TreeProps): ReactNode {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(LINKS_PER_PAGE);
  return (
    <>
      {sources.slice(0, limit).map(({ id, title, state }) => {
        const hasFailure = state === 'failing' || state === 'stopped';
        return (
          <SidebarLink
            key={id}
            to={getNewsPath({ view: filter.view, sourceId: id })}
            label={title}
            icon={hasFailure ? TriangleAlert : undefined}
            tone={hasFailure ? 'warn' : undefined}
            count={counts?.sources[id]}
            isCurrent={filter.sourceId === id}
          />
        );
      })}
      {sources.length > limit && (
        <Button variant="quiet" onPress={() => setLimit(limit + LINKS_PER_PAGE)}>
          {t('common.showMore')}
        </Button>
      )}
    </>
  );
}

function FolderLinks({ id, name, ...tree }: TreeProps & { id: number; name: string }): ReactNode {
  const { t } = useTranslation();
  const { filter, sources, counts } = tree;
  const [openOverride, setOpenOverride] = useState<boolean | null>(null);
  const containsCurrent = filter.folderId === id || sources.some((source) => source.id === filter.sourceId);
  const isOpen = openOverride ?? containsCurrent;
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div className="story-folder">
      <SidebarLink
        to={getNewsPath({ view: filter.view, folderId: id })}
        label={name}
        count={counts?.folders[id]}
        isCurrent={filter.folderId === id}
      />
      <button
        type="button"
        aria-label={t('stories.toggleFolder', { name })}
        aria-expanded={isOpen}
        onClick={() => setOpenOverride(!isOpen)}
      >
        <Chevron aria-hidden />
      </button>
      {isOpen && (
        <div className="story-folder-sources">
          <SourceLinks {...tree} />
        </div>
      )}
    </div>
  );
}

/** Sidebar links for the queues, folders and sources, with their story counts. */
export function NewsQueues(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const filter = useStoryFilter();
  const counts = useStoryCounts();
  const sources = useSourceNames().data;
  const folders = useFolders().data ?? [];
  const sourceKinds = useSourceKinds();
  const byFolder = useMemo(
    () =>
      Map.groupBy(
        sources?.filter(
          ({ kind, state }) => sourceKinds[kind].content !== 'events' && state !== 'excluded',
        ) ?? [],
        (source) => source.folderId,
      ),
    [sources, sourceKinds],
  );
  const isOnList = useLocation({ select: ({ pathname }) => pathname === '/news' });
  const isQueue = isOnList && filter.sourceId === undefined && filter.folderId === undefined;
  useCommands(
    VIEWS.map((view) => ({
      id: `go.news.${view}`,
      label: t(`stories.${view}`),
      group: 'go',
      icon: VIEW_ICONS[view],
      keys: [VIEW_KEYS[view]],
      run: () => navigate(getNewsPath({ view })),
    })),
  );

  const addButton = (
    <IconButton icon={Plus} label={t('sources.add')} keys="a" onPress={() => navigate('/sources/add')} />
  );
  return (
    <>
      <SidebarSection title={t('stories.queues')}>
        {VIEWS.map((view) => (
          <SidebarLink
            key={view}
            to={getNewsPath({ view })}
            label={t(`stories.${view}`)}
            icon={VIEW_ICONS[view]}
            count={view === 'all' || view === 'spiked' ? undefined : counts?.[view]}
            isCurrent={isQueue && filter.view === view}
          />
        ))}
      </SidebarSection>
      <SidebarSection title={t('stories.bySource')} action={addButton}>
        {folders.map((folder) => {
          const folderSources = byFolder.get(folder.id);
          return (
            folderSources && (
              <FolderLinks key={folder.id} {...folder} {...{ filter, counts }} sources={folderSources} />
            )
          );
        })}
        <SourceLinks {...{ filter, counts }} sources={byFolder.get(null) ?? []} />
      </SidebarSection>
    </>
  );
}
