import { useQuery } from '@tanstack/react-query';
import { Bell, Binoculars, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  formatSectionTitle,
  type DesktopAlert,
} from '../../../src-main/modules/notifications/model/message.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { MINUTE } from '../../../src-main/shared/units.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Notice } from '../../ui/states.tsx';
import { useWatchlists } from '../watchlists/queries.ts';
import { getNotificationPermission } from '../watchlists/WatchlistCommands.tsx';
import { ALERTS_SETTINGS_PATH, useChannels } from './queries.ts';

const MAX_SHOWN_ALERTS = 3;
/** Fewer consecutive failures are usually transient. */
const MIN_REPORTED_FAILURES = 4;

/** One alert per key, in insertion order, with the counts summed. */
function mergeAlert(alerts: DesktopAlert[], alert: DesktopAlert): DesktopAlert[] {
  const previous = alerts.find(({ key }) => key === alert.key);
  return [
    ...alerts.filter((other) => other !== previous),
    { ...alert, count: alert.count + (previous?.count ?? 0) },
  ];
}

/**
 * Sends each alert of the desktop channel as a system notification, and shows it in a banner until it is opened or
 * dismissed. A page gets no event if the system drops a notification, so the banner is unconditional.
 */
function DesktopAlerts(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const { showMessage, announce } = useFeedback();
  const [alerts, setAlerts] = useState<DesktopAlert[]>([]);
  const watchlists = useWatchlists().data?.watchlists;
  const dismissAlert = ({ key }: DesktopAlert): void =>
    setAlerts((pending) => pending.filter((alert) => alert.key !== key));

  function showAlert(alert: DesktopAlert): void {
    const title = formatSectionTitle(t, alert);
    const body = joinNonEmpty([alert.story.title, alert.story.source], ' – ');
    setAlerts((pending) => mergeAlert(pending, alert));
    if (getNotificationPermission() !== 'granted') return showMessage(`${title}. ${body}`);
    announce(title);
    new Notification(title, { body }).addEventListener('click', () => {
      dismissAlert(alert);
      // Only the Electron shell can show a hidden window, which it does on `window.open`.
      if (location.protocol === 'app:') return void window.open(alert.path);
      window.focus();
      navigate(alert.path);
    });
  }

  // The server returns each alert once, so it is shown here, where no later fetch can supersede it.
  useQuery({
    queryKey: [['watchlists', 'alerts'], 'desktopAlerts'],
    queryFn: async () => {
      (await fetchJson(api.watchlists.alerts.$post())).alerts.forEach(showAlert);
      return null;
    },
    // The end of quiet hours changes no topic.
    refetchInterval: MINUTE,
    refetchIntervalInBackground: true,
  });

  return alerts
    .filter(({ watchlistId }) => watchlistId === null || watchlists?.some(({ id }) => id === watchlistId))
    .slice(-MAX_SHOWN_ALERTS)
    .map((alert) => {
      const openAlert = (): void => {
        dismissAlert(alert);
        navigate(alert.path);
      };
      const actions = (
        <>
          <Button onPress={openAlert}>{t('watchlists.show')}</Button>
          <IconButton icon={X} label={t('common.close')} onPress={() => dismissAlert(alert)} />
        </>
      );
      // The headline is left out: it must not stay on screen after a takedown.
      return (
        <Notice key={alert.key} icon={alert.watchlistId === null ? Bell : Binoculars} actions={actions}>
          {formatSectionTitle(t, alert)}
        </Notice>
      );
    });
}

function FailingChannels(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const names = (useChannels({ enabled: useHasRole('editor') }).data?.channels ?? [])
    .filter(
      ({ isStopped, isSecretMissing, failureCount }) =>
        isStopped || isSecretMissing || failureCount >= MIN_REPORTED_FAILURES,
    )
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <Notice tone="warn" actions={<LinkButton to={ALERTS_SETTINGS_PATH}>{t('watchlists.show')}</LinkButton>}>
      {t('notifications.failingBanner', { names: format.list(names) })}
    </Notice>
  );
}

export function AlertBanners(): ReactNode {
  return (
    <>
      <FailingChannels />
      <DesktopAlerts />
    </>
  );
}
