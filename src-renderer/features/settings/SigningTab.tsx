import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Download, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  DIRECTORY_NAME,
  type KeyStatus,
  serializeHeaders,
  type SigningStatus,
} from '../../../src-main/modules/signing/model.ts';
import type { Settings } from '../../../src-main/shared/settings.ts';
import { useAccess } from '../../api/access.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole, useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Badge, Loaded, Notice } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { saveFile } from '../../ui/transfer.ts';
import { useSettingsForm } from './form.tsx';
import { SavedForm } from './tabs.tsx';

const STATUS_QUERY_KEY = [['settings'], 'signing'];

function SignatureAgentForm({ settings }: { settings: Settings }): ReactNode {
  const { t } = useTranslation();
  const form = useSettingsForm(settings);
  return (
    <SavedForm form={form}>
      <TextField
        label={t('signing.agent')}
        hint={t('signing.agentHint')}
        inputMode="url"
        {...form.bindField('bot.signatureAgent')}
      />
    </SavedForm>
  );
}

function Directory({ url, needsExport }: { url: string; needsExport: boolean }): ReactNode {
  const { t } = useTranslation();
  const canExport = useHasRole('administrator');
  const isShared = useAccess()?.isShared;
  const isServedHere = isShared && new URL(url).origin === location.origin;
  const save = useMutation({
    mutationFn: async (part: 'body' | 'headers') => {
      const directory = await fetchJson(api.signing.directory.$post());
      if (part === 'headers')
        saveFile(`${DIRECTORY_NAME}-headers.txt`, new Blob([serializeHeaders(directory)]));
      // With a text type, browsers would append an extension to the name.
      else saveFile(DIRECTORY_NAME, new Blob([directory.body], { type: 'application/octet-stream' }));
    },
  });
  return (
    <Section
      title={t('signing.directory')}
      hint={!isServedHere && t(isShared ? 'signing.sharedHint' : 'signing.exportHint')}
    >
      <p>
        <code>{url}</code>
      </p>
      {isServedHere ? (
        <Notice tone="good">{t('signing.served')}</Notice>
      ) : (
        <>
          {needsExport && <Notice tone="warn">{t('signing.needsExport')}</Notice>}
          <div className="cluster">
            <Button icon={Download} isDisabled={!canExport} onPress={() => save.mutate('body')}>
              {t('signing.saveDirectory')}
            </Button>
            <Button icon={Download} isDisabled={!canExport} onPress={() => save.mutate('headers')}>
              {t('signing.saveHeaders')}
            </Button>
          </div>
        </>
      )}
    </Section>
  );
}

function RotationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const [isImmediate, setImmediate] = useState(false);
  async function rotateKey(): Promise<void> {
    await fetchJson(api.signing.rotate.$post({ json: { isImmediate } }));
    await queryClient.invalidateQueries({ queryKey: STATUS_QUERY_KEY });
  }
  return (
    <FormDialog
      title={t('signing.rotate')}
      submitLabel={t('signing.createKey')}
      danger={isImmediate}
      onSubmit={rotateKey}
      onClose={onClose}
    >
      <p>{t('signing.rotateHint')}</p>
      <Switch isSelected={isImmediate} onChange={setImmediate} hint={t('signing.immediateHint')}>
        {t('signing.immediate')}
      </Switch>
    </FormDialog>
  );
}

function Keys({ keys }: Pick<SigningStatus, 'keys'>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const canRotate = useHasRole('administrator');
  const [isRotating, setRotating] = useState(false);
  const columns: Column<KeyStatus>[] = [
    { header: t('signing.keyId'), cell: ({ id }) => <code title={id}>{id.slice(0, 12)}…</code> },
    {
      header: t('signing.state'),
      cell: ({ state }) => (
        <Badge tone={state === 'active' ? 'good' : 'neutral'}>{t(`signing.${state}`)}</Badge>
      ),
    },
    { header: t('signing.signsFrom'), cell: ({ signsFrom }) => format.dateTime(signsFrom) },
    {
      header: t('signing.expiresAt'),
      cell: ({ expiresAt }) => (expiresAt === null ? '–' : format.date(expiresAt)),
    },
  ];
  return (
    <Section
      title={t('signing.keys')}
      hint={t('signing.keysHint')}
      actions={
        <Button icon={RefreshCw} isDisabled={!canRotate} onPress={() => setRotating(true)}>
          {t('signing.rotate')}
        </Button>
      }
    >
      {keys.length > 0 ? (
        <Table label={t('signing.keys')} columns={columns} rows={keys} getKey={({ id }) => id} />
      ) : (
        <Notice tone="warn">{t('signing.noKey')}</Notice>
      )}
      {isRotating && <RotationDialog onClose={() => setRotating(false)} />}
    </Section>
  );
}

export function SigningTab(): ReactNode {
  const { t } = useTranslation();
  const status = useQuery({ queryKey: STATUS_QUERY_KEY, queryFn: () => fetchJson(api.signing.$get()) });
  return (
    <>
      <p className="soft">{t('signing.intro')}</p>
      <Loaded query={useSettings()}>{({ settings }) => <SignatureAgentForm settings={settings} />}</Loaded>
      <Loaded query={status}>
        {({ directoryUrl, keys, needsExport }) =>
          directoryUrl && (
            <>
              <Directory url={directoryUrl} needsExport={needsExport} />
              <Keys keys={keys} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
