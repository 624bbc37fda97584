import { Bell, Plus, Search, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/Button.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { SidebarLink, SidebarSection } from '../../ui/sidebar.tsx';
import { ADD_PATH, toSidebarCount, getWatchlistPath, useWatchlists } from './queries.ts';

export function WatchlistLinks(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const watchlists = useWatchlists().data?.watchlists ?? [];
  if (watchlists.length === 0) return null;
  const addButton = <IconButton icon={Plus} label={t('watchlists.new')} onPress={() => navigate(ADD_PATH)} />;
  return (
    <SidebarSection title={t('watchlists.yours')} action={addButton}>
      {watchlists.map(({ id, name, notify, mute, ...unreadCount }) => (
        <SidebarLink
          key={id}
          to={getWatchlistPath({ id })}
          label={name}
          icon={mute ? VolumeX : notify ? Bell : Search}
          count={toSidebarCount(unreadCount)}
        />
      ))}
    </SidebarSection>
  );
}
