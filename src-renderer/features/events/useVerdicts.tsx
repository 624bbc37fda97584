import { AlarmClock, Check, CopyMinus, Inbox, MessageSquareText, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  selectMergeTarget,
  type EventRow,
  type EventVerdict,
} from '../../../src-main/modules/events/model/vetting.ts';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import type { ListSelection } from '../../ui/selection.ts';
import { SnoozeDialog } from '../../ui/SnoozeDialog.tsx';
import { VerdictNoteDialog } from '../../ui/VerdictNoteDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { useSetTownCommand } from './SetTown.tsx';
import { useEventActions } from './useEventActions.ts';
import { BulkEditDialog } from './vetting/BulkEditDialog.tsx';

export interface Verdicts {
  main: Command[];
  more: Command[];
  /** Edits a field of the checked rows. */
  editRows: Command;
  dialog: ReactNode;
}

/** A dialog keeps the rows that it was opened with, even if the list changes. */
interface DialogState {
  kind: 'merge' | 'snooze' | 'note' | 'edit';
  rows: EventRow[];
}

/**
 * Selects the next row whose `rowId` is not in `ids`, else the previous one. Returns a function that restores the
 * selection.
 */
function advancePastEvents(selection: ListSelection<EventRow>, ids: Set<number>): () => void {
  const { items, getKey, targets } = selection;
  const restore = selection.advance();
  const last = items.lastIndexOf(targets.at(-1)!);
  const isRemaining = (row: EventRow): boolean => !ids.has(row.rowId);
  const next = items.slice(last).find(isRemaining) ?? items.findLast(isRemaining);
  if (next) selection.select(getKey(next));
  return restore;
}

/**
 * The four verdict commands, with the same shortcuts as the story list. A verdict applies to an entire series or row of repeats, except
 * that the month view rejects single dates.
 */
export function useVerdicts(selection: ListSelection<EventRow>, isMonth = false): Verdicts {
  const { t } = useTranslation();
  const { trackAction } = useEventActions();
  const canVet = useHasRole('editor');
  const [dialogState, setDialogState] = useState<DialogState | null>(null);
  const rows = dialogState?.rows ?? selection.targets;
  const events = [...new Map(rows.map((row) => [row.id, row])).values()];
  const selectedDates = isMonth ? rows.filter(({ dateCount }) => dateCount > 1) : [];
  const ids = events.map(({ id }) => id);
  const rowIds = new Set(events.map(({ rowId }) => rowId));

  function applyVerdict(verdict: EventVerdict, extra: { until?: number; note?: string } = {}): void {
    // Sends the displayed versions, so that a user cannot approve a change that they have not seen.
    const versions = Object.fromEntries(events.map(({ id, version }) => [id, version]));
    const dates = verdict === 'reject' ? selectedDates : [];
    const dateKeys: Record<string, string[]> = {};
    for (const { id, dateKey } of dates) (dateKeys[id] ??= []).push(dateKey);
    const request = fetchJson(
      api.events.verdict.$post({ json: { ids, verdict, versions, dateKeys, ...extra } }),
    );
    if (dates.length === 0)
      trackAction(
        request,
        t(`events.done_${verdict}`, { count: rowIds.size }),
        advancePastEvents(selection, rowIds),
      );
    else trackAction(request, t('events.datesDeclined', { count: rows.length }), selection.advance());
  }

  function mergeEvents(chosen: EventRow): void {
    const target = selectMergeTarget(chosen, events, ({ state }) => state);
    const mergedIds = [...new Set([...ids, chosen.id])].filter((id) => id !== target.id);
    const request = fetchJson(api.events.merge.$post({ json: { ids: mergedIds, into: target.id } }));
    trackAction(
      request,
      t('events.merged', { title: target.title }),
      advancePastEvents(selection, rowIds.union(new Set([chosen.rowId])).difference(new Set([target.rowId]))),
    );
  }

  const createCommand = (
    id: string,
    label: string,
    run: () => void,
    overrides: Partial<Command> = {},
  ): Command => ({
    id: `events.${id}`,
    label,
    group: 'verdict',
    disabled: !canVet || events.length === 0,
    run,
    ...overrides,
  });
  const setTown = useSetTownCommand(events, () => advancePastEvents(selection, rowIds));
  // An event outside the region cannot be approved, so it is offered a town instead.
  const isOutside = events.length > 0 && events.every(({ townId }) => townId === REGION_ID);
  const main = [
    isOutside
      ? setTown.command
      : createCommand('approve', t('events.approve'), () => applyVerdict('approve'), {
          icon: Check,
          keys: ['1'],
        }),
    createCommand('duplicate', t('events.duplicate'), () => setDialogState({ kind: 'merge', rows }), {
      icon: CopyMinus,
      keys: ['2'],
    }),
    createCommand(
      'reject',
      t(selectedDates.length > 0 ? 'events.rejectDate' : 'events.reject'),
      () => applyVerdict('reject'),
      { icon: X, keys: ['3'] },
    ),
    createCommand('snooze', t('common.snooze'), () => setDialogState({ kind: 'snooze', rows }), {
      icon: AlarmClock,
      keys: ['h'],
    }),
  ];
  const more = [
    ...(isOutside || setTown.command.disabled ? [] : [setTown.command]),
    createCommand('note', t('stories.decideWithNote'), () => setDialogState({ kind: 'note', rows }), {
      icon: MessageSquareText,
      keys: ['4'],
    }),
    createCommand('reopen', t('events.reopen'), () => applyVerdict('reopen'), {
      icon: Inbox,
      keys: ['0'],
      disabled:
        !canVet || events.every(({ state, snoozedUntil }) => state === 'pending' && snoozedUntil === null),
    }),
  ];
  const editRows = createCommand('editRows', t('common.edit'), () => setDialogState({ kind: 'edit', rows }), {
    group: 'item',
    keys: ['e'],
    disabled: !canVet || selection.checked.size === 0,
  });
  useCommands([...main, ...more, ...(selection.checked.size > 0 ? [editRows] : [])]);

  function renderDialog(): ReactNode {
    const onClose = (): void => setDialogState(null);
    if (dialogState === null) return setTown.dialog;
    if (dialogState.kind === 'edit') return <BulkEditDialog rows={events} onClose={onClose} />;
    if (dialogState.kind === 'merge')
      return <MergeDialog events={events} onMerge={mergeEvents} onClose={onClose} />;
    if (dialogState.kind === 'snooze') {
      return (
        <SnoozeDialog
          onSnooze={(until, note) => applyVerdict('snooze', { until, note: note ?? undefined })}
          onClose={onClose}
        />
      );
    }
    return (
      <VerdictNoteDialog
        verdicts={[
          { id: 'approve', label: t('events.approve') },
          { id: 'reject', label: t('events.reject') },
        ]}
        onDecide={(verdict, note) => applyVerdict(verdict, { note })}
        onClose={onClose}
      />
    );
  }

  return { main, more, editRows, dialog: renderDialog() };
}
