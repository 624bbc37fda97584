import { Binoculars, Plus } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useFilters } from '../search/FilterFields.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/layout.tsx';
import { useNavigateTo, useQueryParams } from '../../ui/navigation.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { ADD_PATH, getWatchlistPath, useWatchlists } from './queries.ts';
import { WatchlistDialog } from './WatchlistDialog.tsx';

/**
 * Opens the creation dialog if `?add` is set; otherwise redirects to a watchlist, preferring the first with unread
 * stories.
 */
export function WatchlistsStart(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const [{ add, q = '' }] = useQueryParams();
  const { sourceId = null, folderId = null, ...filters } = useFilters().filters;
  const query = useWatchlists();
  const watchlists = query.data?.watchlists ?? [];
  const first =
    watchlists.find(({ unread }) => unread > 0) ?? watchlists.find(({ mute }) => !mute) ?? watchlists[0];
  const redirectPath = first && !add && getWatchlistPath(first);
  useEffect(() => {
    if (redirectPath) navigate(redirectPath, { replace: true });
  }, [redirectPath, navigate]);
  if (redirectPath) return null;

  const addButton = (
    <LinkButton to={ADD_PATH} variant="primary" icon={Plus}>
      {t('watchlists.new')}
    </LinkButton>
  );
  return (
    <Page title={t('watchlists.title')} width="narrow">
      <Loaded query={query}>
        {() => (
          <EmptyState icon={Binoculars} title={t('watchlists.none')} actions={addButton}>
            {t('watchlists.noneHint')}
          </EmptyState>
        )}
      </Loaded>
      {add && (
        <WatchlistDialog
          watchlist={{
            name: '',
            query: q,
            sourceId,
            folderId,
            filters,
            notify: true,
            tag: null,
            mute: false,
          }}
          onClose={() => navigate('/watchlists', { replace: true })}
        />
      )}
    </Page>
  );
}
