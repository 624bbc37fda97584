import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useFormat } from '../../ui/format.ts';
import { Notice } from '../../ui/states.tsx';
import { useBackups, useDatabaseHealth } from './queries.ts';
import { RestoreDialog } from './RestoreDialog.tsx';

function RecoveryChoice(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [isConfirming, setConfirming] = useState(false);
  const newestBackup = useBackups().data?.backups.find(({ reason }) => reason !== 'restore');
  const startAfresh = useMutation({ mutationFn: () => fetchJson(api.backups['start-afresh'].$post()) });
  return (
    <div className="cluster">
      {newestBackup && (
        <Button variant="primary" onPress={() => setConfirming(true)}>
          {t('backups.restoreFrom', { time: format.moment(newestBackup.at) })}
        </Button>
      )}
      <Button onPress={() => startAfresh.mutate()}>{t('backups.startAfresh')}</Button>
      {newestBackup && isConfirming && (
        <RestoreDialog backup={newestBackup} onClose={() => setConfirming(false)} />
      )}
    </div>
  );
}

export function DatabaseBanner(): ReactNode {
  const { t } = useTranslation();
  const canRestore = useHasRole('administrator');
  const { data } = useDatabaseHealth();
  if (data?.problem) {
    return (
      <Notice tone="bad">
        <span role="alert">{describeProblem(t, data.problem)}</span>
      </Notice>
    );
  }
  if (!data?.recovery) return null;
  return (
    <Notice tone="bad" actions={canRestore && <RecoveryChoice />}>
      <span role="alert">
        {t(canRestore ? 'backups.setAside' : 'backups.setAsideAsk', { folder: data.recovery.folder })}
      </span>
    </Notice>
  );
}
