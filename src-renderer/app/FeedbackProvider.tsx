import { useQueryClient } from '@tanstack/react-query';
import { CircleAlert, Undo2, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '../../src-main/shared/units.ts';
import { api, fetchJson } from '../api/client.ts';
import { Button, CommandButton } from '../ui/Button.tsx';
import type { Command } from '../ui/commands/command.ts';
import { useCommands } from '../ui/commands/registry.ts';
import { useErrorText } from '../ui/errors.ts';
import { type Feedback, FeedbackContext } from '../ui/feedback.ts';
import { UndoStack } from './undo-stack.ts';
import './FeedbackProvider.css';

const TOAST_MS = 6 * SECOND;

interface Message {
  id: number;
  text: string;
  kind: 'plain' | 'undoable' | 'failure' | 'unseen';
}

/** Shows one toast at a time and owns the renderer's single undo stack. */
export function FeedbackProvider({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const formatError = useErrorText();
  const queryClient = useQueryClient();
  const [undoStack] = useState(() => new UndoStack());
  const lastUndoRequest = useRef<Promise<unknown>>(Promise.resolve());
  const [toast, setToast] = useState<Message | null>(null);
  const [announcement, setAnnouncement] = useState<Message | null>(null);

  const feedback = useMemo((): Feedback => {
    function showMessage(text: string, kind: Message['kind']): void {
      const message = { id: performance.now(), text, kind };
      setAnnouncement(message);
      if (kind !== 'unseen') setToast(message);
    }
    return {
      showMessage: (text) => showMessage(text, 'plain'),
      announce: (text) => showMessage(text, 'unseen'),
      showError: (error) => showMessage(formatError(error), 'failure'),
      showUndoable: (step) => {
        undoStack.push(step);
        showMessage(step.message, 'undoable');
      },
    };
  }, [formatError, undoStack]);

  // Shows every mutation error as a toast, unless `meta.shownInPlace` says that its form displays it.
  useEffect(
    () =>
      queryClient.getMutationCache().subscribe((event) => {
        const hasFailed = event.type === 'updated' && event.action.type === 'error';
        if (hasFailed && !event.mutation.meta?.shownInPlace) feedback.showError(event.mutation.state.error);
      }),
    [queryClient, feedback],
  );

  useEffect(() => {
    if (!toast || toast.kind === 'failure') return undefined;
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  async function undoLastAction(): Promise<void> {
    const step = undoStack.pop();
    if (!step) return feedback.showMessage(t('app.nothingToUndo'));
    // Requests are serialized: an earlier action only matches its recorded state once the later one is undone.
    const request = lastUndoRequest.current.then(async () =>
      fetchJson(api.undo.$post({ json: { undo: await step.undo } })),
    );
    lastUndoRequest.current = request.catch(() => null);
    const [{ kind, isPartial }] = await Promise.all([request, step.onUndo?.(request)]);
    // An entry restored after a reload has no callback, and lists do not refetch by themselves.
    if (!step.message) await queryClient.invalidateQueries();
    feedback.showMessage(
      t(isPartial ? 'undo.partial' : 'app.undone', { what: step.message ?? t(`undo.${kind}`) }),
    );
  }

  const undo: Command = {
    id: 'app.undo',
    label: t('app.undo'),
    group: 'general',
    icon: Undo2,
    keys: ['$mod+z'],
    run: () => void undoLastAction().catch(feedback.showError),
  };
  useCommands([undo]);

  return (
    <FeedbackContext value={feedback}>
      {children}
      <section aria-label={t('app.messages')} data-react-aria-top-layer>
        <div className="visually-hidden" aria-live="polite">
          {announcement && <p key={announcement.id}>{announcement.text}</p>}
        </div>
        {toast && (
          <div className="toast" data-kind={toast.kind}>
            {toast.kind === 'failure' && <CircleAlert aria-hidden />}
            <p>{toast.text}</p>
            {toast.kind === 'undoable' && <CommandButton command={undo} />}
            <Button variant="quiet" icon={X} aria-label={t('app.dismiss')} onPress={() => setToast(null)} />
          </div>
        )}
      </section>
    </FeedbackContext>
  );
}
