import {
  AlarmClock,
  Bookmark,
  CircleDot,
  CopyMinus,
  ExternalLink,
  Inbox,
  Link,
  MessageSquareText,
  Pin,
  Star,
} from 'lucide-react';
import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { openExternal } from '../../ui/external.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import type { ListSelection } from '../../ui/selection.ts';
import { copyText } from '../../ui/transfer.ts';
import type { Triage } from './useTriage.ts';

export type StoryDialog = 'snooze' | 'note';

export interface StoryCommands {
  verdicts: Command[];
  /** Commands for the overflow menu. */
  others: Command[];
}

export function useStoryCommands(
  { current, targets }: ListSelection<StoryRow>,
  { applyVerdict, toggleRead }: Triage,
  openDialog: (dialog: StoryDialog) => void,
): StoryCommands {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const verdict = { group: 'verdict', disabled: targets.length === 0 } as const;
  const item = { group: 'item', disabled: !current } as const;
  const areAllKept = targets.every(({ state }) => state === 'kept');

  const verdicts: Command[] = [
    {
      ...verdict,
      id: 'story.keep',
      label: t('stories.keep'),
      icon: Bookmark,
      keys: ['1'],
      run: () => applyVerdict({ state: 'kept' }),
    },
    {
      ...verdict,
      id: 'story.duplicate',
      label: t('stories.markDuplicate'),
      icon: CopyMinus,
      keys: ['2'],
      run: () => applyVerdict({ state: 'duplicate' }),
    },
    {
      ...verdict,
      id: 'story.spike',
      label: t('stories.spike'),
      icon: Pin,
      keys: ['3'],
      run: () => applyVerdict({ state: 'spiked' }),
    },
    {
      ...verdict,
      id: 'story.snooze',
      label: t('common.snooze'),
      icon: AlarmClock,
      keys: ['h'],
      run: () => openDialog('snooze'),
    },
  ];
  const others: Command[] = [
    {
      ...verdict,
      id: 'story.note',
      label: t('stories.decideWithNote'),
      icon: MessageSquareText,
      keys: ['4'],
      run: () => openDialog('note'),
    },
    {
      ...verdict,
      id: 'story.star',
      label: t(current && areAllKept ? 'stories.unstar' : 'stories.star'),
      icon: Star,
      keys: ['s'],
      run: () => applyVerdict({ state: areAllKept ? 'inbox' : 'kept' }, { stay: true }),
    },
    {
      ...verdict,
      id: 'story.restore',
      label: t('stories.restore'),
      icon: Inbox,
      keys: ['0'],
      disabled: targets.every(({ state }) => state === 'inbox'),
      run: () => applyVerdict({ state: 'inbox' }),
    },
    {
      ...item,
      id: 'story.read',
      label: t(targets.some(({ read }) => !read) ? 'stories.markRead' : 'stories.markUnread'),
      icon: CircleDot,
      keys: ['m'],
      disabled: verdict.disabled,
      run: toggleRead,
    },
    {
      ...item,
      id: 'story.original',
      label: t('stories.openOriginal'),
      icon: ExternalLink,
      keys: ['v'],
      run: () => current && openExternal(current.link),
    },
    {
      ...item,
      id: 'story.copyLink',
      label: t('stories.copyLink'),
      icon: Link,
      run: () =>
        void copyText(current?.link ?? '').then(
          () => feedback.showMessage(t('common.copied')),
          feedback.showError,
        ),
    },
  ];
  useCommands([...verdicts, ...others]);
  return { verdicts, others };
}

/** Registers the reading shortcuts. Space scrolls the story and, at its end, selects the next unread one. */
export function useReadingCommands(
  { items, index, current, moveTo }: ListSelection<StoryRow>,
  detail: RefObject<HTMLElement | null>,
  loadMore: () => void,
): void {
  const { t } = useTranslation();
  const feedback = useFeedback();

  function selectNextUnread(): void {
    const nextIndex = items.findIndex((row, rowIndex) => rowIndex > index && !row.read);
    const unreadIndex =
      nextIndex >= 0 ? nextIndex : items.findIndex((row, rowIndex) => rowIndex !== index && !row.read);
    if (nextIndex < 0) loadMore();
    if (unreadIndex >= 0) moveTo(unreadIndex);
    else feedback.showMessage(t('stories.allRead'));
  }

  function scrollPage(direction: number): boolean {
    const pane = detail.current;
    if (!pane || !current) return false;
    const before = pane.scrollTop;
    pane.scrollBy(0, direction * pane.clientHeight * 0.85);
    return pane.scrollTop !== before;
  }

  const reading = { group: 'list', keyOnly: true } as const;
  useCommands([
    {
      ...reading,
      id: 'story.readOn',
      label: t('stories.readOn'),
      keys: ['Space'],
      run: () => scrollPage(1) || selectNextUnread(),
    },
    {
      ...reading,
      id: 'story.readBack',
      label: t('stories.readBack'),
      keys: ['Shift+Space'],
      run: () => void scrollPage(-1),
    },
    {
      id: 'story.nextUnread',
      label: t('stories.nextUnread'),
      group: 'list',
      keys: ['n'],
      run: selectNextUnread,
    },
  ]);
}
