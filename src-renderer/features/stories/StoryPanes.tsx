import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow, StoryState } from '../../../src-main/modules/stories/model/story.ts';
import { createStoryQuery } from './api.ts';
import { BulkBar } from '../../ui/BulkBar.tsx';
import { CommandButton } from '../../ui/Button.tsx';
import { Slot } from '../../ui/feature.tsx';
import { DetailPane, ListPane, Panes } from '../../ui/layout.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import { useAfterPaint } from '../../ui/painting.ts';
import { useListSelection } from '../../ui/selection.ts';
import { useSinglePane } from '../../ui/single-pane.ts';
import { SnoozeDialog } from '../../ui/SnoozeDialog.tsx';
import { ErrorState, Loading } from '../../ui/states.tsx';
import { useDebouncedValue } from '../../ui/useDebouncedValue.ts';
import { VerdictNoteDialog } from '../../ui/VerdictNoteDialog.tsx';
import { VirtualList } from '../../ui/VirtualList.tsx';
import { NewStoriesButton } from './NewStoriesButton.tsx';
import { type StoryDialog, useReadingCommands, useStoryCommands } from './commands.ts';
import { ShortcutHints } from './ShortcutHints.tsx';
import { StoryDetail } from './StoryDetail.tsx';
import { NARROW_ROW_HEIGHT, ROW_HEIGHT, StoryLine } from './StoryLine.tsx';
import { useLinkedStory } from './useLinkedStory.tsx';
import { type PageFetcher, useStoryList } from './useStoryList.ts';
import { useTriage } from './useTriage.ts';
import './stories.css';

interface StoryPanesProps {
  title: string;
  actions?: ReactNode;
  filters?: ReactNode;
  /** Above the rows. */
  notice?: ReactNode;
  empty: ReactNode;
  /** The list is reset when this changes. */
  listKey: readonly unknown[];
  fetchPage: PageFetcher;
  /** Counts the rows inserted after a page's `asOf`. */
  countArrivals?: (asOf: number) => Promise<number>;
  /**
   * Whether the list shows stories in `state`. A verdict that sets another state removes the row. Defaults to all
   * states.
   */
  includesState?: (state: StoryState) => boolean;
}

const getRowId = ({ id }: StoryRow): number => id;

/** Prepends `linkedStory` to `stories` unless they contain it. */
function useRows(stories: StoryRow[] | undefined, linkedStory: StoryRow | undefined): StoryRow[] {
  return useMemo(() => {
    const isMissing = linkedStory && !stories?.some(({ id }) => id === linkedStory.id);
    return isMissing ? [linkedStory, ...(stories ?? [])] : (stories ?? []);
  }, [stories, linkedStory]);
}

/** List and detail panes for any story query, with triage, bulk actions and undo. */
export function StoryPanes(props: StoryPanesProps): ReactNode {
  const { title, actions, filters, notice, empty, includesState = () => true } = props;
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const { id: linkedId, story: linkedStory, placeholder } = useLinkedStory();
  const [visible, setVisible] = useState<StoryRow[]>([]);
  const inView = useDebouncedValue(visible);
  const list = useStoryList(props.listKey, props.fetchPage, inView.map(getRowId));
  const rows = useRows(list.stories, linkedStory);
  const selection = useListSelection(rows, getRowId, linkedId);
  const { current, targets, index } = selection;
  const singlePane = useSinglePane(selection, 'story');
  // A single pane shows only the linked story, because the user has not seen the list that it would advance in.
  const isLinkedOnly = singlePane?.isLinked ?? false;
  const isHidden = isLinkedOnly ? current?.id !== linkedId : singlePane?.visiblePane === 'list';
  const shownStory = isHidden ? undefined : current;
  const triage = useTriage(list, selection, includesState, { shownStory, staysOnVerdict: isLinkedOnly });
  const [dialog, setDialog] = useState<StoryDialog | null>(null);
  const { verdicts, others } = useStoryCommands(selection, triage, setDialog);
  const detail = useRef<HTMLDivElement>(null);
  useReadingCommands(selection, detail, list.loadMore);

  const listId = `${list.identity} ${linkedId}`;
  const [previousListId, setPreviousListId] = useState(listId);
  if (previousListId !== listId) {
    setPreviousListId(listId);
    selection.select(linkedId);
    selection.setChecked([]);
  }

  if (isLinkedOnly && linkedStory && current?.id !== linkedId) selection.select(linkedId);

  const nextId = rows[index + 1]?.id;
  useAfterPaint(() => {
    if (nextId !== undefined) void queryClient.prefetchQuery(createStoryQuery(nextId));
  }, nextId);
  useLayoutEffect(() => {
    detail.current?.scrollTo(0, 0);
  }, [current?.id]);

  // Verdicts can empty the loaded pages while the server has more rows.
  const needsNextPage = rows.length === 0 && list.hasMore && !list.error;
  useEffect(() => {
    if (needsNextPage) list.loadMore();
  });

  function renderBody(): ReactNode {
    if (list.error && (!list.stories || rows.length === 0))
      return <ErrorState error={list.error} onRetry={list.reload} />;
    if (!list.stories || needsNextPage) return <Loading />;
    if (rows.length === 0) return empty;
    return (
      <VirtualList
        key={list.identity}
        label={title}
        selection={selection}
        rowHeight={singlePane ? NARROW_ROW_HEIGHT : ROW_HEIGHT}
        onEndReached={list.loadMore}
        onSelectAll={() => void list.loadAll().then(selection.setChecked)}
        onVisible={setVisible}
      >
        {(story) => <StoryLine story={story} />}
      </VirtualList>
    );
  }

  const mainActions = shownStory && (
    <>
      {verdicts.map((command) => (
        <CommandButton key={command.id} command={command} />
      ))}
      {singlePane && <Slot name="StoryBottomBar" props={{ targets }} />}
    </>
  );
  const toolbar = shownStory && (
    <>
      <Slot name="StoryActions" props={{ story: shownStory, targets }} />
      <ActionMenu label={t('common.more')} actions={others} />
    </>
  );
  const closeDialog = (): void => setDialog(null);

  return (
    <Panes singlePane={singlePane}>
      <ListPane {...{ title, actions, filters }}>
        {notice}
        <NewStoriesButton list={list} countSince={props.countArrivals} />
        {renderBody()}
        <BulkBar selection={selection} commands={verdicts} />
        <Slot name="VisibleStories" props={{ stories: inView }} />
      </ListPane>
      <DetailPane label={t('stories.story')} {...{ mainActions, toolbar }} scrollRef={detail}>
        {shownStory ? (
          <StoryDetail key={shownStory.id} row={shownStory} />
        ) : (
          (placeholder ?? (!singlePane && rows.length > 0 && <ShortcutHints />))
        )}
      </DetailPane>
      {dialog === 'snooze' && (
        <SnoozeDialog
          onSnooze={(until, note) => triage.applyVerdict({ state: 'snoozed', until, note })}
          onClose={closeDialog}
        />
      )}
      {dialog === 'note' && (
        <VerdictNoteDialog
          verdicts={[
            { id: 'kept', label: t('stories.keep') },
            { id: 'duplicate', label: t('stories.markDuplicate') },
            { id: 'spiked', label: t('stories.spike') },
          ]}
          onDecide={(state, note) => triage.applyVerdict({ state, note: note.trim() || null })}
          onClose={closeDialog}
        />
      )}
    </Panes>
  );
}
