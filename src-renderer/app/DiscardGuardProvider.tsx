import type { RouterHistory } from '@tanstack/react-router';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogActions } from '../ui/Dialog.tsx';
import { type DiscardGuard, DiscardGuardContext, hasUnsavedText, recordEdit } from '../ui/unsaved-text.ts';

interface DiscardGuardProviderProps {
  history: RouterHistory;
  children: ReactNode;
}

/** Tracks typed text, and asks before a dialog, a tab change or a navigation discards it. */
export function DiscardGuardProvider({ history, children }: DiscardGuardProviderProps): ReactNode {
  const { t } = useTranslation();
  const [prompt, setPrompt] = useState<{ resolve: (isConfirmed: boolean) => void } | null>(null);

  const confirmDiscard = useCallback(() => new Promise<boolean>((resolve) => setPrompt({ resolve })), []);
  const guardDiscard = useCallback<DiscardGuard>(
    (root, discard) => {
      if (hasUnsavedText(root)) void confirmDiscard().then((isConfirmed) => isConfirmed && discard());
      else discard();
    },
    [confirmDiscard],
  );

  useEffect(() => {
    // A blocker makes every navigation asynchronous, so it is registered only while text may be unsaved.
    let unblock: (() => void) | undefined;
    function removeBlocker(): void {
      unblock?.();
      unblock = undefined;
    }
    const unsubscribe = history.subscribe(() => hasUnsavedText(document) || removeBlocker());
    function handleBeforeInput({ target }: Event): void {
      if (!(target instanceof Element) || !target.closest('form, [data-unsaved]')) return;
      recordEdit(target);
      unblock ??= history.block({
        enableBeforeUnload: () => hasUnsavedText(document),
        blockerFn: async ({ action, currentLocation, nextLocation }) => {
          // A filter change keeps the screen mounted.
          if (action === 'REPLACE' && currentLocation.pathname === nextLocation.pathname) return false;
          if (currentLocation.href === nextLocation.href) return false;
          return hasUnsavedText(document) && !(await confirmDiscard());
        },
      });
    }
    document.addEventListener('beforeinput', handleBeforeInput, true);
    return () => {
      document.removeEventListener('beforeinput', handleBeforeInput, true);
      unsubscribe();
      removeBlocker();
    };
  }, [history, confirmDiscard]);

  function closePrompt(isConfirmed: boolean): void {
    prompt?.resolve(isConfirmed);
    setPrompt(null);
  }

  return (
    <DiscardGuardContext value={guardDiscard}>
      {children}
      {prompt && (
        <Dialog title={t('app.discardTitle')} size="small" onClose={() => closePrompt(false)}>
          <p>{t('app.discardHint')}</p>
          <DialogActions>
            <Button onPress={() => closePrompt(true)}>{t('app.discard')}</Button>
            <Button variant="primary" onPress={() => closePrompt(false)} autoFocus>
              {t('app.keepEditing')}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </DiscardGuardContext>
  );
}
