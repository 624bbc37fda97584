import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  DELIVERY_CHOICES,
  NEWSROOM_TRIGGERS,
  type ChannelStatus,
  type DeliveryChoice,
  type SubscriptionKey,
} from '../../../src-main/modules/notifications/model/channel.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Segmented, type Option } from '../../ui/fields.tsx';
import { Badge } from '../../ui/states.tsx';
import { getNotificationPermission } from '../watchlists/WatchlistCommands.tsx';
import { getChannelName, useRefetchChannels, type ChannelOverview } from './queries.ts';
import './notifications.css';

interface SubjectProps {
  overview: ChannelOverview;
  subject: SubscriptionKey;
}

function getDeliveryChoice({ overview, subject }: SubjectProps, { id }: ChannelStatus): DeliveryChoice {
  const subscription = overview.subscriptions.find(
    ({ trigger, subjectId, channelId }) =>
      trigger === subject.trigger && subjectId === subject.subjectId && channelId === id,
  );
  if (!subscription) return 'off';
  return subscription.isDigest ? 'digest' : 'immediate';
}

export function SubscribedChannels(props: SubjectProps): ReactNode {
  const { t } = useTranslation();
  const badges = props.overview.channels.flatMap((channel) => {
    const delivery = getDeliveryChoice(props, channel);
    const name = getChannelName(t, channel);
    return delivery === 'off' ? (
      []
    ) : (
      <Badge key={channel.id}>{delivery === 'digest' ? t('notifications.inDigest', { name }) : name}</Badge>
    );
  });
  return badges.length > 0 ? badges : <span className="soft">{t('notifications.nowhere')}</span>;
}

/** Chooses, for each channel, whether and when it gets the alerts of `subject`. */
export function SubscriptionDialog(props: SubjectProps & { title: string; onClose: () => void }): ReactNode {
  const { overview, subject, title, onClose } = props;
  const { t } = useTranslation();
  const refetchChannels = useRefetchChannels();
  const isEditor = useHasRole('editor');
  const [choices, setChoices] = useState(new Map<number, DeliveryChoice>());
  const isBriefing = subject.trigger === 'briefing';

  const listOptions = ({ kind, briefingTime }: ChannelStatus): Option<DeliveryChoice>[] =>
    DELIVERY_CHOICES.filter((id) => id !== 'digest' || (kind !== 'desktop' && !isBriefing)).map((id) => ({
      id,
      label:
        isBriefing && id === 'immediate'
          ? t('notifications.deliveryAt', { time: briefingTime })
          : t(`notifications.delivery_${id}`),
    }));

  async function saveChoices(): Promise<void> {
    const enablesDesktop = overview.channels.some(
      ({ id, kind }) => kind === 'desktop' && choices.get(id) === 'immediate',
    );
    // Browsers show the permission prompt only in response to a user gesture.
    if (enablesDesktop && getNotificationPermission() === 'default') void Notification.requestPermission();
    const changes = [...choices].map(([channelId, delivery]) => ({ ...subject, channelId, delivery }));
    await fetchJson(api.subscriptions.$patch({ json: { changes } }));
    await refetchChannels();
  }

  return (
    <FormDialog title={title} submitLabel={t('common.save')} onSubmit={saveChoices} onClose={onClose}>
      <p className="soft">{t(`notifications.triggerHint_${subject.trigger}`)}</p>
      <div className="notifications-choices">
        {overview.channels.map((channel) => (
          <Segmented
            key={channel.id}
            label={getChannelName(t, channel)}
            options={listOptions(channel)}
            isDisabled={
              !isEditor && channel.kind !== 'desktop' && NEWSROOM_TRIGGERS.includes(subject.trigger)
            }
            value={choices.get(channel.id) ?? getDeliveryChoice(props, channel)}
            onChange={(delivery) => setChoices(new Map(choices).set(channel.id, delivery))}
          />
        ))}
      </div>
      {overview.channels.length <= 1 && (
        <p className="field-hint">
          {t(isEditor ? 'notifications.noChannelsElsewhere' : 'notifications.askEditor')}
        </p>
      )}
    </FormDialog>
  );
}
