import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Download, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { LANGUAGES, type Language } from '../../../src-main/shared/language.ts';
import type { AgendaFile, Publication, TownPublication } from '../../../src-main/modules/publishing/model.ts';
import { api, fetchJson, downloadFile } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { useTown } from '../events/TownProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { ExternalLink } from '../../ui/external.tsx';
import { Select } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { EmbedCodeField } from './EmbedCodeField.tsx';
import { OutputDirectoryDialog } from './OutputDirectoryDialog.tsx';
import { useUploadTargets } from './upload/status.ts';
import { UploadBanner } from './upload/UploadBanner.tsx';

const FILES = {
  html: 'index.html',
  ics: 'agenda.ics',
  xml: 'feed.xml',
  csv: 'agenda.csv',
  json: 'events.json',
} as const;

export function usePublication(): UseQueryResult<Publication & { towns: TownPublication[] }> {
  return useQuery({
    queryKey: [['publications', 'events', 'settings'], 'publication'],
    queryFn: () => fetchJson(api.publication.$get()),
  });
}

/** Shown on every screen, because cancellations and takedowns are not published while the problem persists. */
export function PublicationBanner(): ReactNode {
  const { t } = useTranslation();
  const problem = usePublication().data?.problem;
  const retry = useMutation({ mutationFn: () => fetchJson(api.publication.retry.$post()) });
  if (!problem) return <UploadBanner />;
  return (
    <Notice
      tone="bad"
      actions={
        <Button isPending={retry.isPending} onPress={() => retry.mutate()}>
          {t('common.retry')}
        </Button>
      }
    >
      {describeProblem(t, problem)} {t('publishing.willRetry')}
    </Notice>
  );
}

function PublicationStatus({
  publication,
  townPublication,
}: {
  publication: Publication;
  townPublication: TownPublication | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { folder: outputDirectory, address: baseUrl, problem } = publication;
  if (outputDirectory === null) return <p>{t('publishing.notYet')}</p>;
  if (townPublication?.slug === null) return <p>{t('site.regionNeedsTowns')}</p>;
  const written = townPublication?.written;
  const siteUrl = baseUrl && townPublication && `${baseUrl}${townPublication.slug}/`;
  return (
    <>
      {written && !problem && (
        <Notice tone="good">
          {t('publishing.upToDate', {
            events: t('publishing.eventCount', { count: written.events }),
            time: format.moment(written.at),
          })}
        </Notice>
      )}
      <DescriptionList
        entries={[
          [t('publishing.folder'), <code key="folder">{written?.folder ?? outputDirectory}</code>],
          [t('publishing.address'), siteUrl && <ExternalLink href={siteUrl} />],
        ]}
      />
      {siteUrl && <EmbedCodeField siteUrl={siteUrl} />}
    </>
  );
}

export function OutputDirectorySection(): ReactNode {
  const { t, i18n } = useTranslation();
  const { town } = useTown();
  const [canEdit, canChooseDirectory] = [useHasRole('editor'), useHasRole('administrator')];
  const query = usePublication();
  const uploadHost = useUploadTargets().data?.find(({ isActive }) => isActive)?.host;
  const [dialog, setDialog] = useState<'folder' | 'stop' | null>(null);
  const onClose = (): void => setDialog(null);
  const id = String(town.id);
  const townPublication = query.data?.towns.find(({ townId }) => townId === town.id);
  const setLanguage = useMutation({
    mutationFn: (language: Language) =>
      fetchJson(api.towns[':id'].language.$put({ param: { id }, json: { language } })),
  });
  const save = useMutation({
    mutationFn: (name: AgendaFile) =>
      downloadFile(api.towns[':id'].files[':name'].$get({ param: { id, name } }), `${town.slug}-${name}`),
  });
  const downloadActions = (Object.keys(FILES) as (keyof typeof FILES)[]).map((kind) => ({
    id: kind,
    label: t(`publishing.file_${kind}`),
    run: () => save.mutate(FILES[kind]),
  }));
  const names = new Intl.DisplayNames(i18n.language, { type: 'language' });
  const languages = LANGUAGES.map((each) => ({ id: each, label: names.of(each) ?? each }));

  return (
    <Section title={t('publishing.web')} hint={t('publishing.webHint')}>
      <Loaded query={query}>
        {(publication) => (
          <>
            <PublicationStatus publication={publication} townPublication={townPublication} />
            <div className="publishing-controls">
              <Select
                label={t('publishing.language')}
                options={languages}
                value={townPublication?.language ?? null}
                onChange={setLanguage.mutate}
                isDisabled={!canEdit}
              />
              {publication.folder === null ? (
                <Button
                  variant="primary"
                  icon={Send}
                  isDisabled={!canChooseDirectory}
                  onPress={() => setDialog('folder')}
                >
                  {t('publishing.start')}
                </Button>
              ) : (
                <>
                  <Button isDisabled={!canChooseDirectory} onPress={() => setDialog('folder')}>
                    {t('publishing.change')}
                  </Button>
                  <Button isDisabled={!canChooseDirectory} onPress={() => setDialog('stop')}>
                    {t('publishing.stop')}
                  </Button>
                </>
              )}
              <ActionMenu label={t('publishing.saveCopy')} actions={downloadActions}>
                <Button icon={Download} isPending={save.isPending}>
                  {t('publishing.saveCopy')}
                </Button>
              </ActionMenu>
            </div>
            {dialog === 'folder' && <OutputDirectoryDialog publication={publication} onClose={onClose} />}
            {dialog === 'stop' && (
              <FormDialog
                title={t('publishing.stop')}
                submitLabel={t('publishing.stop')}
                danger
                onSubmit={() => fetchJson(api.publication.$delete())}
                onClose={onClose}
              >
                <p>{t('publishing.leftAsItIs', { folder: publication.folder })}</p>
                {uploadHost && <Notice tone="warn">{t('uploads.goesOffline', { host: uploadHost })}</Notice>}
              </FormDialog>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
