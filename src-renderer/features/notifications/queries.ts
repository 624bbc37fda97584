import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import type { ChannelStatus, Subscription } from '../../../src-main/modules/notifications/model/channel.ts';
import { api, fetchJson } from '../../api/client.ts';

export const ALERTS_SETTINGS_PATH = '/settings?tab=alerts';
export const CHANNELS_QUERY_KEY = [['channels', 'alerts', 'watchlists'], 'channels'];

export interface ChannelOverview {
  channels: ChannelStatus[];
  subscriptions: Subscription[];
  hasMailServer: boolean;
}

export function useChannels({ enabled = true } = {}): UseQueryResult<ChannelOverview> {
  return useQuery({ queryKey: CHANNELS_QUERY_KEY, queryFn: () => fetchJson(api.channels.$get()), enabled });
}

/** Returns a function that refetches the channels and the mail server without waiting for the change poll. */
export function useRefetchChannels(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: CHANNELS_QUERY_KEY });
}

export const getChannelName = (t: TFunction, { name }: ChannelStatus): string =>
  name || t('notifications.kind_desktop');
