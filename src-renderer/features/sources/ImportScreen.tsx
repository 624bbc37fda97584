import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import type { PagesSetting } from '../../../src-main/modules/sources/model/source.ts';
import { MEGABYTE } from '../../../src-main/shared/units.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/layout.tsx';
import { ErrorNotice, Loading } from '../../ui/states.tsx';
import { readAsBase64 } from '../../ui/transfer.ts';
import { useRefetchSources } from './actions.ts';
import { ImportReport } from './ImportReport.tsx';
import { PagesField } from './SourceFields.tsx';
import './sources.css';

const MAX_FILE_MEGABYTES = 10;

export function ImportScreen(): ReactNode {
  const { t } = useTranslation();
  const refetchSources = useRefetchSources();
  const [pasted, setPasted] = useState('');
  const [pages, setPages] = useState<PagesSetting | null>(null);
  const importMutation = useMutation({
    mutationFn: async (list: Blob) => {
      // Checks the size first, so that a large file selected by mistake is not read into memory.
      if (list.size > MAX_FILE_MEGABYTES * MEGABYTE)
        throw new ProblemError('requestTooLarge', { megabytes: MAX_FILE_MEGABYTES });
      return fetchJson(
        api.sources.import.$post({ json: { base64: await readAsBase64(list), pages: pages ?? undefined } }),
      );
    },
    onSuccess: refetchSources,
    meta: { shownInPlace: true },
  });
  const importFile = (file: Blob | undefined): void => file && importMutation.mutate(file);

  const form = (
    <Form onSubmit={() => importFile(new Blob([pasted]))}>
      <PagesField value={pages ?? 'thumbnails'} onChange={setPages} />
      <DropZone
        className="sources-drop"
        aria-label={t('sources.dropFile')}
        onDrop={({ items }) => void items.find(isFileDropItem)?.getFile().then(importFile)}
      >
        <FileTrigger onSelect={(files) => importFile(files?.[0])}>
          <Button icon={FileUp}>{t('sources.chooseFile')}</Button>
        </FileTrigger>
        <span className="soft">{t('sources.dropFile')}</span>
      </DropZone>
      <TextField
        label={t('sources.paste')}
        hint={t('sources.pasteHint')}
        rows={8}
        spellCheck="false"
        value={pasted}
        onChange={setPasted}
        // A failed import remounts the form, which resets its tracking.
        isUnsaved={importMutation.isError ? pasted.trim() !== '' : undefined}
      />
      <div className="cluster">
        <Button type="submit" variant="primary" isDisabled={!pasted.trim()}>
          {t('sources.importPasted')}
        </Button>
      </div>
    </Form>
  );

  return (
    <Page
      title={t('sources.import')}
      intro={t('sources.importIntro')}
      width="narrow"
      back={{ to: '/sources', label: t('sources.title') }}
    >
      <ErrorNotice error={importMutation.error} />
      {importMutation.isPending && <Loading label={t('sources.importing')} />}
      {importMutation.data ? (
        <ImportReport lines={importMutation.data.lines} onReset={importMutation.reset} />
      ) : (
        !importMutation.isPending && form
      )}
    </Page>
  );
}
