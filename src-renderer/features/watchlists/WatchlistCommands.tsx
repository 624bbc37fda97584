import { Binoculars, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { ADD_PATH, getWatchlistPath, useWatchlists } from './queries.ts';

/** Returns `denied` in browsers without the Notification API. */
export function getNotificationPermission(): NotificationPermission {
  return 'Notification' in window ? Notification.permission : 'denied';
}

/** Registers the watchlist commands for the palette on every screen. */
export function WatchlistCommands(): null {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const openCommands = (useWatchlists().data?.watchlists ?? []).map((watchlist): Command => ({
    id: `watchlist.open.${watchlist.id}`,
    label: t('watchlists.open', { name: watchlist.name }),
    group: 'go',
    icon: Binoculars,
    run: () => navigate(getWatchlistPath(watchlist)),
  }));
  useCommands([
    {
      id: 'watchlist.add',
      label: t('watchlists.new'),
      group: 'general',
      icon: Plus,
      run: () => navigate(ADD_PATH),
    },
    ...openCommands,
  ]);
  return null;
}
