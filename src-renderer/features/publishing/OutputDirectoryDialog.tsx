import { useMutation } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Publication } from '../../../src-main/modules/publishing/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useDirectoryChooser } from '../../api/desktop.ts';
import { useTowns } from '../events/towns.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';

export function OutputDirectoryDialog({
  publication,
  onClose,
}: {
  publication: Publication;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [outputDirectory, setOutputDirectory] = useState(publication.folder ?? '');
  const [baseUrl, setBaseUrl] = useState(publication.address ?? '');
  const chooseDirectory = useDirectoryChooser();
  const choose = useMutation({
    mutationFn: chooseDirectory,
    onSuccess: (chosen) => setOutputDirectory(chosen ?? outputDirectory),
  });
  const count = useTowns().data?.reduce((sum, { counts }) => sum + counts.approved + counts.changed, 0) ?? 0;
  return (
    <FormDialog
      title={t('publishing.dialogTitle')}
      submitLabel={t('publishing.submit', { count })}
      isDisabled={outputDirectory.trim() === ''}
      onSubmit={() =>
        fetchJson(api.publication.$put({ json: { folder: outputDirectory, address: baseUrl } }))
      }
      onClose={onClose}
    >
      <TextField
        label={t('publishing.folder')}
        hint={t('publishing.folderHint')}
        value={outputDirectory}
        onChange={setOutputDirectory}
        autoFocus
      />
      {chooseDirectory && (
        <div>
          <Button icon={FolderOpen} onPress={() => choose.mutate()}>
            {t('publishing.browse')}
          </Button>
        </div>
      )}
      <TextField
        label={t('publishing.address')}
        hint={t('publishing.addressHint')}
        placeholder="https://"
        value={baseUrl}
        onChange={setBaseUrl}
      />
      <p>{t('publishing.consequence')}</p>
      {publication.folder !== null && outputDirectory.trim() !== publication.folder && (
        <Notice tone="warn">{t('publishing.leftAsItIs', { folder: publication.folder })}</Notice>
      )}
    </FormDialog>
  );
}
