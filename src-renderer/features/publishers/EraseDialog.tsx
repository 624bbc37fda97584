import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Loaded } from '../../ui/states.tsx';
import { DamagedDatabaseNotice } from './DamagedDatabaseNotice.tsx';
import { formatStoredCounts, useExclusionPreview } from './ExcludeDialog.tsx';

interface EraseDialogProps {
  scope: string;
  onErase: () => Promise<unknown>;
  onClose: () => void;
}

export function EraseDialog({ scope, onErase, onClose }: EraseDialogProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const feedback = useFeedback();
  const preview = useExclusionPreview(scope);
  return (
    <FormDialog
      title={t('publishers.eraseScope', { scope })}
      submitLabel={t('publishers.eraseSubmit')}
      danger
      isDisabled={!preview.data}
      onSubmit={() => onErase().then(() => feedback.showMessage(t('publishers.wasErased', { scope })))}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {(exclusionPreview) => {
          const storedItems = formatStoredCounts(t, exclusionPreview);
          return (
            <strong>
              {storedItems.length > 0
                ? t('publishers.willErase', { what: format.list(storedItems) })
                : t('publishers.nothingHeld')}
            </strong>
          );
        }}
      </Loaded>
      <p>{t('publishers.eraseWarning')}</p>
      <DamagedDatabaseNotice />
    </FormDialog>
  );
}
