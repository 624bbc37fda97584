import { useEffect, useEffectEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { StoryRow, StoryState } from '../../../src-main/modules/stories/model/story.ts';
import { type Decision, markRead, markReadUndoably, sendVerdict } from './api.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { PAINT_DELAY_MS } from '../../ui/painting.ts';
import type { ListSelection } from '../../ui/selection.ts';
import { getHeadline } from './headline.ts';
import { type RowChanges, type StoryList, useListRefresh } from './useStoryList.ts';

export interface Triage {
  /**
   * Applies `decision` to the checked rows, or else the current row, and advances the selection unless `stay` is set.
   */
  applyVerdict: (decision: Decision, options?: { stay?: boolean }) => void;
  toggleRead: () => void;
}

interface TriageOptions {
  /** The story in the detail pane, which is marked as read. */
  shownStory: StoryRow | undefined;
  /** The default of `applyVerdict`'s option `stay`. */
  staysOnVerdict: boolean;
}

/** `includesState` tells which states the list shows: a verdict that sets another state removes the row. */
export function useTriage(
  list: StoryList,
  selection: ListSelection<StoryRow>,
  includesState: (state: StoryState) => boolean,
  { shownStory, staysOnVerdict }: TriageOptions,
): Triage {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refresh = useListRefresh();
  const { targets } = selection;
  const ids = targets.map(({ id }) => id);

  const toReadChanges = (rows: number[], read: boolean): RowChanges => rows.map((id) => [id, { read }]);
  const markShownRead = (rows: number[]): Promise<unknown> =>
    list.applyChanges(toReadChanges(rows, true), () => markRead(rows, true)).catch(() => null);

  const pendingReadIds = useRef(new Set<number>());
  const markShown = useEffectEvent(() => {
    if (!shownStory || shownStory.read) return;
    pendingReadIds.current.add(shownStory.id);
    setTimeout(() => {
      if (!pendingReadIds.current.delete(shownStory.id)) return;
      // Rendered synchronously, or a shortcut could still see the row as unread. The banner reports an unreachable
      // server.
      flushSync(() => void markShownRead([shownStory.id]));
    }, PAINT_DELAY_MS);
  });
  useEffect(() => markShown(), [shownStory?.id]);

  function applyVerdict(decision: Decision, { stay = staysOnVerdict } = {}): void {
    const [first] = targets;
    if (!first) return;
    const { state } = decision;
    const before: RowChanges = targets.map((row) => [row.id, { state: row.state, isRemoved: false }]);
    const after: RowChanges = ids.map((id) => [id, { state, isRemoved: !stay && !includesState(state) }]);
    const reselect = stay ? undefined : selection.advance();
    const decidedIds = targets.flatMap(({ id, foldedIds = [] }) => [id, ...foldedIds]);
    const undo = list.applyChanges(after, () => sendVerdict(decidedIds, decision));

    const showPreviousState = (request: Promise<unknown>): Promise<unknown> => {
      reselect?.();
      return list.applyChanges(before, () => request);
    };
    undo.catch((error: unknown) =>
      showPreviousState(Promise.resolve()).then(() => feedback.showError(error)),
    );
    feedback.showUndoable({
      message:
        decidedIds.length === 1
          ? t(`stories.${state}One`, { title: truncateTitle(getHeadline(t, first)) })
          : t(`stories.${state}Many`, { count: decidedIds.length }),
      undo,
      // After a conflict, rows that were shown as restored have a colleague's verdict.
      onUndo: (request) => showPreviousState(request).finally(refresh),
    });
  }

  function toggleRead(): void {
    // A story in `pendingReadIds` counts as read, and this command overrides the automatic read flag.
    const read = targets.some((row) => !row.read && !pendingReadIds.current.has(row.id));
    const shownIds = ids.filter((id) => pendingReadIds.current.delete(id));
    if (shownIds.length > 0) void markShownRead(shownIds);
    const changedIds = targets
      .filter((row) => (row.read || shownIds.includes(row.id)) !== read)
      .map(({ id }) => id);
    const undo = list.applyChanges(toReadChanges(changedIds, read), () => markReadUndoably(changedIds, read));
    undo.catch(feedback.showError);
    feedback.showUndoable({
      message: t(read ? 'stories.markedRead' : 'stories.markedUnread', { count: changedIds.length }),
      undo,
      onUndo: (request) => list.applyChanges(toReadChanges(changedIds, !read), () => request),
    });
  }

  return { applyVerdict, toggleRead };
}

const MAX_MESSAGE_TITLE_LENGTH = 48;

function truncateTitle(title: string): string {
  return title.length > MAX_MESSAGE_TITLE_LENGTH
    ? `${title.slice(0, MAX_MESSAGE_TITLE_LENGTH).replace(/\s+\S*$/, '')}…`
    : title;
}
