import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Archive } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Backup, BACKUP_RETENTION_COUNTS } from '../../../src-main/platform/database/backup-model.ts';
import { refetchTopics } from '../../api/changes.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { DescriptionList } from '../../ui/layout.tsx';
import { Badge, Loaded, Notice } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { useBackups } from './queries.ts';
import { RestoreDialog } from './RestoreDialog.tsx';

export function BackupsTab(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const feedback = useFeedback();
  const queryClient = useQueryClient();
  const [selectedBackup, setSelectedBackup] = useState<Backup>();
  const backUp = useMutation({
    mutationFn: () => fetchJson(api.backups.$post()),
    onSuccess: () => {
      feedback.showMessage(t('backups.made'));
      return refetchTopics(queryClient, ['backups']);
    },
  });
  const columns: Column<Backup>[] = [
    { header: t('backups.when'), cell: ({ at }) => format.dateTime(at) },
    {
      header: t('backups.why'),
      cell: ({ reason, isProtected }) => (
        <>
          {t(`backups.${reason}Reason`)} {isProtected && <Badge>{t('backups.protected')}</Badge>}
        </>
      ),
    },
    { header: t('backups.size'), align: 'end', cell: ({ bytes }) => format.bytes(bytes) },
    {
      header: t('backups.restore'),
      hideHeader: true,
      align: 'end',
      cell: (backup) => (
        <Button
          aria-label={t('backups.restoreFrom', { time: format.dateTime(backup.at) })}
          onPress={() => setSelectedBackup(backup)}
        >
          {t('backups.restoreEllipsis')}
        </Button>
      ),
    },
  ];
  return (
    <div className="stack">
      <p className="soft">{t('backups.hint', { kept: BACKUP_RETENTION_COUNTS.automatic })}</p>
      <div className="cluster">
        <Button variant="primary" isPending={backUp.isPending} onPress={() => backUp.mutate()}>
          {t('backups.backUpNow')}
        </Button>
      </div>
      <Loaded query={useBackups()}>
        {({ folder: directory, backups }) =>
          backups.length === 0 ? (
            <Notice icon={Archive}>{t('backups.none')}</Notice>
          ) : (
            <>
              <Table
                label={t('backups.title')}
                columns={columns}
                rows={backups}
                getKey={({ name }) => name}
              />
              {backups.some(({ isProtected }) => isProtected) && (
                <p className="soft">{t('backups.protectedHint')}</p>
              )}
              <DescriptionList entries={[[t('backups.folder'), <code key="folder">{directory}</code>]]} />
              <p className="soft">{t('backups.folderHint')}</p>
            </>
          )
        }
      </Loaded>
      {selectedBackup && (
        <RestoreDialog backup={selectedBackup} onClose={() => setSelectedBackup(undefined)} />
      )}
    </div>
  );
}
