import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Backup } from '../../../src-main/platform/database/backup-model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { UNDO_STACK_KEY } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { useDatabaseHealth } from './queries.ts';

export function RestoreDialog({ backup, onClose }: { backup: Backup; onClose: () => void }): ReactNode {
  const isAfterDamage = Boolean(useDatabaseHealth().data?.recovery);
  const { t } = useTranslation();
  const format = useFormat();
  const restoreBackup = async (): Promise<void> => {
    await fetchJson(api.backups.restore.$post({ json: { name: backup.name } }));
    // All cached queries and undo entries refer to the database before the restore.
    sessionStorage.removeItem(UNDO_STACK_KEY);
    location.assign('/');
  };
  return (
    <FormDialog
      title={t('backups.restoreTitle', { time: format.dateTime(backup.at) })}
      submitLabel={t('backups.restore')}
      onSubmit={restoreBackup}
      onClose={onClose}
    >
      <p>
        {t('backups.restoreTurnsBack')}{' '}
        {t(isAfterDamage ? 'backups.restoreAfterDamage' : 'backups.restoreUndoable')}
      </p>
      <p className="soft">{t('backups.restoreKeeps')}</p>
    </FormDialog>
  );
}
