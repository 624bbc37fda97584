import { Ban, Building2, MailWarning } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import type { ItemRef } from '../../../src-main/modules/publishers/model/request.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { createLazyComponent } from '../../ui/lazy.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { ActionMenu } from '../../ui/Menu.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { getPublisherPath } from './paths.ts';
import { useExclusions } from './useExclusions.ts';

const ExcludeDialog = createLazyComponent(() => import('./ExcludeDialog.tsx'), 'ExcludeDialog');
const RequestDialog = createLazyComponent(() => import('./requests/RequestDialog.tsx'), 'RequestDialog');

interface ItemCommandsProps {
  /** URL of the item's page or its publisher's site. */
  link: string | null;
  /** The `target` of a publisher request about this item. */
  target: string;
  item: ItemRef;
  excludeKey: string;
}

function ItemCommands({ link, target, item, excludeKey }: ItemCommandsProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const { showError } = useFeedback();
  const { excludeScope } = useExclusions();
  // The dialog keeps its item in state, because the list selection may change while it is open.
  const [open, setOpen] = useState<{ exclude?: string; request?: { target: string; item: ItemRef } }>({});
  const closeDialog = (): void => setOpen({});
  const commands: Command[] = [
    {
      id: 'publishers.exclude',
      label: t('publishers.excludeCommand'),
      group: 'item',
      icon: Ban,
      keys: [excludeKey],
      disabled: link === null,
      run: () => setOpen({ exclude: link ?? '' }),
    },
    {
      id: 'publishers.logRequest',
      label: t('requests.logCommand'),
      group: 'item',
      icon: MailWarning,
      run: () => setOpen({ request: { target, item } }),
    },
    {
      id: 'publishers.open',
      label: t('publishers.openPage'),
      group: 'item',
      icon: Building2,
      disabled: link === null,
      run: () =>
        link &&
        void import('../../../src-main/shared/site.ts').then(
          ({ getUrlSite: siteOf }) => navigate(getPublisherPath(siteOf(link))),
          showError,
        ),
    },
  ];
  useCommands(commands);
  return (
    <>
      <ActionMenu label={t('requests.publisherPage')} actions={commands} icon={Building2} />
      {open.exclude !== undefined && (
        <ExcludeDialog about={open.exclude} onExclude={excludeScope} onClose={closeDialog} />
      )}
      {open.request !== undefined && (
        <RequestDialog
          initial={{ kind: 'takedown', target: open.request.target }}
          item={open.request.item}
          onClose={closeDialog}
        />
      )}
    </>
  );
}

export function StoryCommands({ story }: { story: StoryRow }): ReactNode {
  return (
    <ItemCommands
      link={story.link}
      target={story.url ?? story.title ?? ''}
      item={{ type: 'story', id: story.id }}
      excludeKey="e"
    />
  );
}

/**
 * Uses Shift+e, because `e` edits an event. An event's link often points to an entire programme, so `target` is its
 * title.
 */
export function EventCommands({ event }: { event: EventDetail }): ReactNode {
  return (
    <ItemCommands
      link={event.link}
      target={event.title}
      item={{ type: 'event', id: event.id }}
      excludeKey="Shift+e"
    />
  );
}
