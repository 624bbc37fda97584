import { useMutation } from '@tanstack/react-query';
import { Binoculars, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  getFilterView,
  toSearch,
  type CountedWatchlist,
  type Watchlist,
} from '../../../src-main/modules/search/model/search.ts';
import { ScopeName } from '../search/ScopeField.tsx';
import { SearchPanes } from '../search/SearchPanes.tsx';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { Slot } from '../../ui/feature.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Segmented } from '../../ui/fields.tsx';
import { useNavigateTo, usePathParams, useQueryParams } from '../../ui/navigation.ts';
import { Badge, EmptyState } from '../../ui/states.tsx';
import { getWatchlistPath, useWatchlistChanges, useWatchlists } from './queries.ts';
import { WatchlistDialog } from './WatchlistDialog.tsx';
import { WatchlistsStart } from './WatchlistsStart.tsx';

/** Formats an ISO date, which has no time zone. */
const formatDay = (day: string, locale: string): string =>
  new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });

function useWatchlistCommands(watchlist: Watchlist, next: Watchlist, edit: () => void): Command[] {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const { showUndoable } = useFeedback();
  const { remove } = useWatchlistChanges();
  const removal = useMutation({
    mutationFn: async () => {
      const undoable = await remove(watchlist.id);
      showUndoable({ message: t('watchlists.removed', { name: watchlist.name }), ...undoable });
    },
  });
  const buttons: Command[] = [
    { id: 'watchlist.edit', label: t('watchlists.edit'), group: 'screen', icon: Pencil, run: edit },
    {
      id: 'watchlist.remove',
      label: t('watchlists.remove'),
      group: 'screen',
      icon: Trash2,
      run: () => removal.mutate(),
    },
  ];
  useCommands([
    ...buttons,
    {
      id: 'watchlist.next',
      label: t('watchlists.next'),
      group: 'screen',
      keys: ['l'],
      run: () => navigate(getWatchlistPath(next)),
    },
  ]);
  return buttons;
}

function Matches({ watchlist, next }: { watchlist: CountedWatchlist; next: Watchlist }): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useQueryParams();
  const { locale } = useLocaleSettings();
  const [isEditing, setEditing] = useState(false);
  const commands = useWatchlistCommands(watchlist, next, () => setEditing(true));
  const { name, query, sourceId, folderId, notify, tag, mute } = watchlist;
  const filterView = getFilterView(watchlist);
  const search = toSearch(watchlist, (params.view ?? (mute ? 'all' : 'inbox')) === 'all' ? 'all' : 'inbox');
  const { view } = search;

  return (
    <>
      <SearchPanes
        title={name}
        search={search}
        includesState={(state) => view === 'all' || (state === 'duplicate' ? 'spiked' : state) === view}
        actions={
          <>
            <Slot name="WatchlistActions" props={{ watchlist }} />
            {commands.map((command) => (
              <CommandButton key={command.id} command={command} iconOnly />
            ))}
          </>
        }
        filters={
          <>
            <p className="cluster">
              <span className="soft truncate">{query}</span>
              {(sourceId ?? folderId) !== null && <ScopeName scope={watchlist} />}
              {filterView && <Badge>{t(`stories.${filterView}`)}</Badge>}
              {search.tag && <Badge>#{search.tag}</Badge>}
              {(['from', 'to'] as const).map(
                (bound) =>
                  search[bound] && (
                    <Badge key={bound}>
                      {t(`search.${bound}`)} {formatDay(search[bound], locale)}
                    </Badge>
                  ),
              )}
              {notify && <Badge>{t('watchlists.notifies')}</Badge>}
              {tag && <Badge>{t('watchlists.tags', { tag })}</Badge>}
              {mute && <Badge tone="warn">{t('watchlists.mutes')}</Badge>}
            </p>
            {watchlist.minPrefix && (
              <p className="field-hint">{t('search.shortPrefix', { letters: watchlist.minPrefix })}</p>
            )}
            {!filterView && (
              <Segmented
                label={t('watchlists.show')}
                hideLabel
                options={[
                  { id: 'inbox', label: t('watchlists.waiting') },
                  { id: 'all', label: t('watchlists.everything') },
                ]}
                value={view}
                onChange={(chosen) => setParams({ view: chosen })}
              />
            )}
          </>
        }
        empty={
          <EmptyState
            icon={Binoculars}
            title={t(view === 'inbox' ? 'watchlists.nothingWaiting' : 'watchlists.nothingYet')}
          >
            {t('watchlists.nothingHint')}
          </EmptyState>
        }
      />
      {isEditing && <WatchlistDialog watchlist={watchlist} onClose={() => setEditing(false)} />}
    </>
  );
}

export function WatchlistScreen(): ReactNode {
  const id = Number(usePathParams().id);
  const watchlists = useWatchlists().data?.watchlists ?? [];
  const index = watchlists.findIndex((each) => each.id === id);
  const watchlist = watchlists[index];
  if (!watchlist) return <WatchlistsStart />;
  const following = [...watchlists.slice(index + 1), ...watchlists.slice(0, index)];
  const next = following.find(({ unread }) => unread > 0) ?? following[0] ?? watchlist;
  return <Matches key={id} watchlist={watchlist} next={next} />;
}
