import { useMutation } from '@tanstack/react-query';
import { type AnyRouter, useRouter } from '@tanstack/react-router';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { Form } from './fields.tsx';
import { ErrorNotice } from './states.tsx';
import { useDiscardGuard } from './unsaved-text.ts';
import { useIsNarrow } from './useIsNarrow.ts';
import './Dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: 'small' | 'medium' | 'large';
  children: ReactNode;
}

/** In a narrow viewport, the browser's Back calls `dismiss` instead of navigating. */
function useDismissOnBack(dismiss: () => void): void {
  // Null for a dialog that is rendered outside the router, such as the discard prompt.
  const router: AnyRouter | null = useRouter({ warn: false });
  const isNarrow = useIsNarrow();
  const onBack = useEffectEvent(dismiss);
  useEffect(() => {
    if (!isNarrow) return undefined;
    return router?.history.block({
      enableBeforeUnload: false,
      blockerFn: ({ action }: { action: string }) => {
        if (action === 'BACK') onBack();
        return action === 'BACK';
      },
    });
  }, [router, isNarrow]);
}

/** Open for as long as it is rendered. Dismissing it asks first if it holds unsaved text. */
export function Dialog({ title, onClose, size = 'medium', children }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const guardDiscard = useDiscardGuard();
  const modal = useRef<HTMLDivElement>(null);
  const dismissDialog = (): void => guardDiscard(modal.current, onClose);
  useDismissOnBack(dismissDialog);
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={dismissDialog} className="modal-overlay">
      <Modal ref={modal} className="modal" data-size={size}>
        <AriaDialog className="dialog stack">
          <Heading slot="title">{title}</Heading>
          {children}
          <div className="dialog-close">
            <Button variant="quiet" icon={X} aria-label={t('common.close')} onPress={dismissDialog} />
          </div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="cluster dialog-actions">{children}</div>;
}

interface FormDialogProps extends DialogProps {
  /** Names the action: "Publish 12 events", never "OK". */
  submitLabel: string;
  /** The dialog closes when the promise resolves, and shows the error when it rejects. */
  onSubmit: () => Promise<unknown>;
  danger?: boolean;
  isDisabled?: boolean;
}

/** A dialog with a form; with text-only `children` it serves as a confirmation. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { submitLabel, onSubmit, danger, isDisabled, children, ...dialog } = props;
  const { t } = useTranslation();
  const guardDiscard = useDiscardGuard();
  const submit = useMutation({
    mutationFn: onSubmit,
    onSuccess: dialog.onClose,
    meta: { shownInPlace: true },
  });
  return (
    <Dialog {...dialog}>
      <Form onSubmit={() => !submit.isPending && submit.mutate()}>
        {children}
        <ErrorNotice error={submit.error} />
        <DialogActions>
          <Button onPress={({ target }) => guardDiscard(target.closest('form'), dialog.onClose)}>
            {t('common.cancel')}
          </Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            isDisabled={isDisabled}
            isPending={submit.isPending}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
