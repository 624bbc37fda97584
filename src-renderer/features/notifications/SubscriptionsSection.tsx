import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ALL_SUBJECTS,
  NEWSROOM_TRIGGERS,
  TRIGGERS,
  type SubscriptionKey,
} from '../../../src-main/modules/notifications/model/channel.ts';
import { canNotify } from '../../../src-main/modules/search/model/search.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { useIsShared } from '../accounts/access.ts';
import { useWatchlists } from '../watchlists/queries.ts';
import type { ChannelOverview } from './queries.ts';
import { SubscribedChannels, SubscriptionDialog } from './SubscriptionDialog.tsx';

interface SubscriptionRowProps {
  overview: ChannelOverview;
  subject: SubscriptionKey;
  name: string;
}

export function SubscriptionRow({ overview, subject, name }: SubscriptionRowProps): ReactNode {
  const { t } = useTranslation();
  const [isEditing, setEditing] = useState(false);
  return (
    <li>
      <div className="notifications-row-text">
        <p>
          <strong>{name}</strong>{' '}
          <span className="soft">{t(`notifications.triggerHint_${subject.trigger}`)}</span>
        </p>
        <p className="cluster">
          <SubscribedChannels overview={overview} subject={subject} />
        </p>
      </div>
      <Button aria-label={t('notifications.chooseFor', { name })} onPress={() => setEditing(true)}>
        {t('notifications.choose')}
      </Button>
      {isEditing && (
        <SubscriptionDialog {...{ overview, subject }} title={name} onClose={() => setEditing(false)} />
      )}
    </li>
  );
}

export function SubscriptionsSection(overview: ChannelOverview): ReactNode {
  const { t } = useTranslation();
  const userId = useSettings().data?.user.id ?? 0;
  const watchlists = useWatchlists().data?.watchlists.filter(canNotify) ?? [];
  const rows = TRIGGERS.flatMap((trigger): { subject: SubscriptionKey; name: string }[] => {
    if (trigger === 'watchlist')
      return watchlists.map(({ id, name }) => ({ subject: { trigger, subjectId: id }, name }));
    const subjectId = NEWSROOM_TRIGGERS.includes(trigger) ? ALL_SUBJECTS : userId;
    return [{ subject: { trigger, subjectId }, name: t(`notifications.trigger_${trigger}`) }];
  });
  return (
    <Section
      title={t('notifications.subscriptions')}
      hint={useIsShared() && t('notifications.subscriptionsHint')}
    >
      <ul className="notifications-rows">
        {rows.map((row) => (
          <SubscriptionRow
            key={`${row.subject.trigger}:${row.subject.subjectId}`}
            overview={overview}
            {...row}
          />
        ))}
      </ul>
    </Section>
  );
}
