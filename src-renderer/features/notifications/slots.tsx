import { BellRing } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ALL_SUBJECTS } from '../../../src-main/modules/notifications/model/channel.ts';
import { canNotify, type Watchlist } from '../../../src-main/modules/search/model/search.ts';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { useSourceKinds } from '../../api/settings.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Section } from '../../ui/layout.tsx';
import { useChannels } from './queries.ts';
import { SubscriptionDialog } from './SubscriptionDialog.tsx';
import { SubscriptionRow } from './SubscriptionsSection.tsx';

export function WatchlistChannels({ watchlist }: { watchlist: Watchlist }): ReactNode {
  const { t } = useTranslation();
  const overview = useChannels().data;
  const [isOpen, setOpen] = useState(false);
  const command: Command = {
    id: 'watchlist.channels',
    label: t('notifications.choose'),
    group: 'screen',
    icon: BellRing,
    disabled: !overview || !canNotify(watchlist),
    run: () => setOpen(true),
  };
  useCommands([command]);
  return (
    <>
      <CommandButton command={command} iconOnly />
      {isOpen && overview && (
        <SubscriptionDialog
          overview={overview}
          subject={{ trigger: 'watchlist', subjectId: watchlist.id }}
          title={watchlist.name}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function DocumentChannels({ source }: { source: SourceStatus }): ReactNode {
  const { t } = useTranslation();
  const isDocument = useSourceKinds()[source.kind].content === 'revisions';
  const overview = useChannels({ enabled: isDocument }).data;
  if (!isDocument || !overview) return null;
  return (
    <Section title={t('notifications.title')}>
      <ul className="notifications-rows">
        <SubscriptionRow
          overview={overview}
          subject={{ trigger: 'document', subjectId: source.id }}
          name={t('notifications.thisDocument')}
        />
        <SubscriptionRow
          overview={overview}
          subject={{ trigger: 'document', subjectId: ALL_SUBJECTS }}
          name={t('notifications.allDocuments')}
        />
      </ul>
    </Section>
  );
}
