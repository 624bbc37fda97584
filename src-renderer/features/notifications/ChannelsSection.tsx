import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChannelStatus } from '../../../src-main/modules/notifications/model/channel.ts';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { ActionMenu, type MenuAction } from '../../ui/Menu.tsx';
import { Badge } from '../../ui/states.tsx';
import { getNotificationPermission } from '../watchlists/WatchlistCommands.tsx';
import { ChannelDialog } from './ChannelDialog.tsx';
import { getChannelName, useRefetchChannels, type ChannelOverview } from './queries.ts';
import './notifications.css';

interface ChannelProps {
  channel: ChannelStatus;
}

function DeliveryStatus({ channel }: ChannelProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { kind, lastSentAt, lastFailureAt, lastProblem, failureCount, retryAt, isStopped, pendingCount } =
    channel;
  if (kind === 'desktop') {
    const isBlocked = getNotificationPermission() === 'denied';
    return <p className="soft">{t(isBlocked ? 'watchlists.blocked' : 'notifications.desktopStatus')}</p>;
  }
  if (channel.isSecretMissing)
    return <p className="notifications-failure">{describeProblem(t, { code: 'channelSecretMissing' })}</p>;
  const isFailing = failureCount > 0 || (lastFailureAt ?? 0) > (lastSentAt ?? 0);
  return (
    <>
      <p className="soft">
        {isFailing && (
          <Badge tone="bad">{t(isStopped ? 'notifications.stopped' : 'notifications.failing')}</Badge>
        )}{' '}
        {joinNonEmpty([
          lastSentAt
            ? t('notifications.lastSent', { when: format.moment(lastSentAt) })
            : t('notifications.neverSent'),
          pendingCount && t('notifications.pendingCount', { count: pendingCount }),
          pendingCount &&
            retryAt &&
            !isStopped &&
            t('notifications.nextAttempt', { when: format.moment(retryAt) }),
        ])}
      </p>
      {lastFailureAt && lastProblem && (
        <p className={isFailing ? 'notifications-failure' : 'soft'}>
          {t('notifications.lastFailure', {
            when: format.moment(lastFailureAt),
            cause: describeProblem(t, lastProblem),
          })}
        </p>
      )}
    </>
  );
}

function TestButton({ channel }: ChannelProps): ReactNode {
  const { t } = useTranslation();
  const { showMessage } = useFeedback();
  async function sendDesktopTest(): Promise<void> {
    if (getNotificationPermission() === 'default') await Notification.requestPermission();
    if (getNotificationPermission() !== 'granted') return showMessage(t('watchlists.blocked'));
    new Notification(t('notifications.title_test'), { body: t('notifications.testNote') });
  }
  async function sendChannelTest(): Promise<void> {
    await fetchJson(api.channels[':id'].test.$post(toIdParam(channel.id)));
    showMessage(t('notifications.testSent', { name: channel.name }));
  }
  const test = useMutation({
    mutationFn: channel.kind === 'desktop' ? sendDesktopTest : sendChannelTest,
    onSettled: useRefetchChannels(),
  });
  return (
    <Button isPending={test.isPending} onPress={() => test.mutate()}>
      {t('notifications.sendTest')}
    </Button>
  );
}

function RemoveDialog({ channel: { id, name }, onClose }: ChannelProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const refetchChannels = useRefetchChannels();
  const label = t('notifications.removeChannel');
  const removeChannel = (): Promise<void> =>
    fetchJson(api.channels[':id'].$delete(toIdParam(id))).then(refetchChannels);
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      size="small"
      danger
      onSubmit={removeChannel}
      onClose={onClose}
    >
      <p>{t('notifications.removeHint', { name })}</p>
    </FormDialog>
  );
}

function ChannelRow({ channel, onEdit }: ChannelProps & { onEdit: () => void }): ReactNode {
  const { t } = useTranslation();
  const [isRemoving, setRemoving] = useState(false);
  const { kind, target, quietFrom, quietUntil } = channel;
  const isDesktop = kind === 'desktop';
  const canManage = useHasRole('editor') || isDesktop;
  const name = getChannelName(t, channel);
  const kindName = t(`notifications.kind_${kind}`);
  const actions: MenuAction[] = [{ id: 'edit', label: t('common.edit'), icon: Pencil, run: onEdit }];
  if (!isDesktop)
    actions.push({
      id: 'remove',
      label: t('notifications.removeChannel'),
      icon: Trash2,
      run: () => setRemoving(true),
    });
  return (
    <li>
      <div className="notifications-row-text">
        <p>
          <strong>{name}</strong>{' '}
          <span className="soft">
            {joinNonEmpty([
              name !== kindName && kindName,
              target,
              quietFrom && t('notifications.quietSummary', { from: quietFrom, until: quietUntil }),
            ])}
          </span>
        </p>
        <DeliveryStatus channel={channel} />
      </div>
      {canManage && (
        <div className="cluster">
          <TestButton channel={channel} />
          <ActionMenu label={t('notifications.actionsFor', { name })} actions={actions} />
        </div>
      )}
      {isRemoving && <RemoveDialog channel={channel} onClose={() => setRemoving(false)} />}
    </li>
  );
}

export function ChannelsSection({ channels, hasMailServer }: ChannelOverview): ReactNode {
  const { t } = useTranslation();
  const isEditor = useHasRole('editor');
  const [edited, setEdited] = useState<ChannelStatus | 'new' | null>(null);
  const [signingSecret, setSigningSecret] = useState<string | null>(null);
  const addButton = isEditor && (
    <Button variant="primary" icon={Plus} onPress={() => setEdited('new')}>
      {t('notifications.addChannel')}
    </Button>
  );
  return (
    <Section title={t('notifications.channels')} hint={t('notifications.channelsHint')} actions={addButton}>
      <ul className="notifications-rows">
        {channels.map((channel) => (
          <ChannelRow key={channel.id} channel={channel} onEdit={() => setEdited(channel)} />
        ))}
      </ul>
      {channels.length <= 1 && (
        <p className="soft">{t(isEditor ? 'notifications.noChannels' : 'notifications.askEditor')}</p>
      )}
      {edited && (
        <ChannelDialog
          channel={edited === 'new' ? undefined : edited}
          hasMailServer={hasMailServer}
          onSaved={(saved) => setSigningSecret(saved.signingSecret)}
          onClose={() => setEdited(null)}
        />
      )}
      {signingSecret && !edited && (
        <Dialog title={t('notifications.signingSecret')} onClose={() => setSigningSecret(null)}>
          <p>{t('notifications.signingSecretHint')}</p>
          <CopyField label={t('notifications.signingSecret')} value={signingSecret} />
        </Dialog>
      )}
    </Section>
  );
}
