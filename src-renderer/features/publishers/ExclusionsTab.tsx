import { useMutation, useQuery } from '@tanstack/react-query';
import { Ban, Download, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { ExclusionImport } from '../../../src-main/crawler/model/exclusion.ts';
import { api, fetchJson, downloadFile } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { EmptyState, ErrorNotice, Loaded, Notice } from '../../ui/states.tsx';
import { readAsBase64 } from '../../ui/transfer.ts';
import { ExclusionsTable } from './ExclusionsTable.tsx';

const MAX_LISTED_REJECTIONS = 20;

function ImportResult({ added, known, refused }: ExclusionImport): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice tone={refused.length > 0 ? 'warn' : 'good'}>
      <output>{t('publishers.imported', { added, known, refused: refused.length })}</output>
      {refused.slice(0, MAX_LISTED_REJECTIONS).map(({ line, problem }) => (
        <p key={line}>{t('common.atLine', { line, cause: describeProblem(t, problem) })}</p>
      ))}
    </Notice>
  );
}

export function ExclusionsTab(): ReactNode {
  const { t } = useTranslation();
  const list = useQuery({
    queryKey: [['exclusions', 'requests'], 'exclusions'],
    queryFn: () => fetchJson(api.exclusions.$get()),
  });
  const exportMutation = useMutation({
    mutationFn: () => downloadFile(api.exclusions.export.$get(), 'exclusions.csv'),
  });
  const importMutation = useMutation({
    mutationFn: async (file: File) =>
      fetchJson(api.exclusions.import.$post({ json: { base64: await readAsBase64(file) } })),
    meta: { shownInPlace: true },
  });
  return (
    <Loaded query={list}>
      {({ exclusions, erasing }) => (
        <>
          <div className="cluster">
            <FileTrigger onSelect={(files) => files?.[0] && importMutation.mutate(files[0])}>
              <Button icon={Upload} isPending={importMutation.isPending}>
                {t('publishers.import')}
              </Button>
            </FileTrigger>
            <Button
              icon={Download}
              isDisabled={exclusions.length === 0}
              onPress={() => exportMutation.mutate()}
            >
              {t('publishers.export')}
            </Button>
          </div>
          <ErrorNotice error={importMutation.error} />
          {importMutation.data && <ImportResult {...importMutation.data} />}
          {erasing && <Notice tone="warn">{t('publishers.erasurePending')}</Notice>}
          {exclusions.length > 0 ? (
            <ExclusionsTable exclusions={exclusions} />
          ) : (
            <EmptyState icon={Ban} title={t('publishers.noExclusions')}>
              {t('publishers.noExclusionsHint')}
            </EmptyState>
          )}
        </>
      )}
    </Loaded>
  );
}
