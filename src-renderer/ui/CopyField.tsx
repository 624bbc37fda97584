import { useMutation } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { useFeedback } from './feedback.ts';
import { TextField } from './fields.tsx';
import { copyText } from './transfer.ts';
import './CopyField.css';

/**
 * Read-only field with a copy button. The button is shown only in a secure context, which the Clipboard API requires.
 */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const copy = useMutation({
    mutationFn: () => copyText(value),
    onSuccess: () => feedback.showMessage(t('common.copied')),
  });
  return (
    <div className="copy-field">
      <TextField {...{ label, value }} isReadOnly onFocus={({ target }) => target.select()} />
      {isSecureContext && (
        <Button icon={Copy} aria-label={`${t('common.copy')}: ${label}`} onPress={() => copy.mutate()}>
          {t('common.copy')}
        </Button>
      )}
    </div>
  );
}
