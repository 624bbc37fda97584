import { useQueryClient } from '@tanstack/react-query';
import { Pause, Play, RefreshCw, RotateCcw, Trash2 } from 'lucide-react';
import { createElement, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceRow } from '../../../src-main/modules/sources/model/source.ts';
import { refetchTopics } from '../../api/changes.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole, useSourceKinds } from '../../api/settings.ts';
import type { Command } from '../../ui/commands/command.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { saveFile } from '../../ui/transfer.ts';
import { RemoveSourceDialog } from './RemoveSourceDialog.tsx';

export function useSourcesExport(): () => void {
  const feedback = useFeedback();
  const saveOpml = ({ opml }: { opml: string }): void =>
    saveFile('sources.opml', new Blob([opml], { type: 'text/x-opml' }));
  return () => void fetchJson(api.sources.export.$get()).then(saveOpml, feedback.showError);
}

/** Returns a function that refetches the sources without waiting for the change poll. */
export function useRefetchSources(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => refetchTopics(queryClient, ['sources']);
}

interface SourceActions {
  /** Returns the commands available in the source's current state. */
  getActions: (source: SourceRow) => Command[];
  /** The confirmation that an action has opened, for the caller to render. */
  dialog: ReactNode;
}

export function useSourceActions(onRemoved?: () => void): SourceActions {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const refetchSources = useRefetchSources();
  const isEditor = useHasRole('editor');
  const sourceKinds = useSourceKinds();
  const [sourceToRemove, setSourceToRemove] = useState<SourceRow | null>(null);

  async function removeSource({ id, title }: SourceRow): Promise<void> {
    const { undo } = await fetchJson(api.sources[':id'].$delete({ param: { id: String(id) } }));
    onRemoved?.();
    feedback.showUndoable({ message: t('sources.didRemove', { title }), undo });
    await refetchSources();
  }

  const getActions = (source: SourceRow): Command[] => {
    const { id, title, kind, state } = source;
    const isAgendaSource = sourceKinds[kind].content === 'events';
    const param = { id: String(id) };
    const sourceApi = api.sources[':id'];
    async function setSourceState(action: 'pause' | 'resume'): Promise<number> {
      const { undo } = await fetchJson(sourceApi.state.$post({ param, json: { action } }));
      await refetchSources();
      return undo;
    }

    const handlers = {
      async check(): Promise<void> {
        feedback.showMessage(t('sources.checking', { title }));
        const { newItems } = await fetchJson(sourceApi.check.$post({ param }));
        feedback.showMessage(
          newItems === 0
            ? t('sources.checkedNothing', { title })
            : t('sources.checked', { title, count: newItems }),
        );
      },
      async pause(): Promise<void> {
        const undo = await setSourceState('pause');
        feedback.showUndoable({ message: t('sources.didPause', { title }), undo });
      },
      async resume(): Promise<void> {
        const undo = await setSourceState('resume');
        const message = t('sources.didResume', { title });
        // Resuming a source that its publisher stopped fetches it immediately, which cannot be undone.
        if (state === 'paused') feedback.showUndoable({ message, undo });
        else feedback.showMessage(message);
      },
      async retry(): Promise<void> {
        await setSourceState('resume');
        feedback.showMessage(t('sources.didRetry', { title }));
      },
      async remove(): Promise<void> {
        if (isAgendaSource) setSourceToRemove(source);
        else await removeSource(source);
      },
    };
    const icons = { check: RefreshCw, pause: Pause, resume: Play, retry: RotateCcw, remove: Trash2 };
    const isHalted = state === 'paused' || state === 'stopped';
    const isPolled = !isHalted && state !== 'excluded';
    const availability = {
      check: sourceKinds[kind].canCheckNow && isPolled,
      pause: isPolled,
      resume: isHalted,
      retry: state === 'failing',
      remove: isEditor || !isAgendaSource,
    };

    return (['check', 'retry', 'pause', 'resume', 'remove'] as const)
      .filter((actionName) => availability[actionName])
      .map((actionName) => ({
        id: `source.${actionName}`,
        label: t(`sources.${actionName}`),
        group: 'item',
        icon: icons[actionName],
        run: () => void handlers[actionName]().catch(feedback.showError),
      }));
  };
  const dialog =
    sourceToRemove &&
    createElement(RemoveSourceDialog, {
      source: sourceToRemove,
      onConfirm: () => removeSource(sourceToRemove),
      onClose: () => setSourceToRemove(null),
    });
  return { getActions, dialog };
}
