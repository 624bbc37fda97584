import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  AUTH_METHODS,
  DEFAULT_SSH_PORT,
  type Credential,
  type HostKey,
  type UploadStatus,
} from '../../../../src-main/modules/uploads/model.ts';
import { ProblemError } from '../../../../src-main/shared/problem.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, DialogActions, FormDialog } from '../../../ui/Dialog.tsx';
import { Form, Segmented, TextField } from '../../../ui/fields.tsx';
import { DescriptionList } from '../../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../../ui/states.tsx';

const MAX_KEY_FILE_BYTES = 20_000;

type PresentedKey = HostKey & { pinnedFingerprint: string | null };

function HostKeyDialog(props: {
  host: string;
  hostKey: PresentedKey;
  onConfirm: () => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { host, hostKey } = props;
  const { pinnedFingerprint } = hostKey;
  return (
    <FormDialog
      title={t('uploads.confirmTitle', { host })}
      submitLabel={t('uploads.trust')}
      size="large"
      danger={pinnedFingerprint !== null}
      onSubmit={async () => props.onConfirm()}
      onClose={props.onClose}
    >
      {pinnedFingerprint ? (
        <Notice tone="bad">{t('uploads.keyChanged')}</Notice>
      ) : (
        <p>{t('uploads.confirmHint')}</p>
      )}
      <DescriptionList
        entries={[
          [t('uploads.fingerprint'), <code key="actual">{hostKey.fingerprint}</code>],
          [t('uploads.keyType'), hostKey.hostKeyType],
          [t('uploads.previousFingerprint'), pinnedFingerprint && <code>{pinnedFingerprint}</code>],
        ]}
      />
    </FormDialog>
  );
}

interface UploadDialogProps {
  target: UploadStatus | undefined;
  publicUrl: string;
  onClose: () => void;
}

export function UploadDialog({ target, publicUrl, onClose }: UploadDialogProps): ReactNode {
  const { t } = useTranslation();
  const [authMethod, setAuthMethod] = useState(target?.authMethod ?? 'password');
  const [keyFile, setKeyFile] = useState<File>();
  const [unconfirmedKey, setUnconfirmedKey] = useState<PresentedKey>();
  const [draft, setDraft] = useState({
    host: target?.host ?? '',
    port: String(target?.port ?? DEFAULT_SSH_PORT),
    username: target?.username ?? '',
    directory: target?.directory ?? '',
    password: '',
    passphrase: '',
    publicUrl,
  });
  const bindField = (key: keyof typeof draft): { value: string; onChange: (value: string) => void } => ({
    value: draft[key],
    onChange: (value) => setDraft((previous) => ({ ...previous, [key]: value })),
  });
  const { password, passphrase, ...fields } = draft;
  // The server rejects port 0 with a message that names the valid range.
  const port = Math.trunc(Number(draft.port.trim() || DEFAULT_SSH_PORT)) || 0;
  const isSameAccount =
    target?.host === draft.host && target.port === port && target.username === draft.username;
  const isCredentialStored = isSameAccount && target.authMethod === authMethod;
  const hasNewCredential = authMethod === 'password' ? password !== '' : keyFile !== undefined;

  async function readCredential(): Promise<Credential | undefined> {
    if (!hasNewCredential) return undefined;
    if (authMethod === 'password') return { password };
    if (keyFile!.size > MAX_KEY_FILE_BYTES) throw new ProblemError('uploadBadPrivateKey');
    return { privateKey: await keyFile!.text(), passphrase };
  }

  const save = useMutation({
    mutationFn: async (confirmedKey: PresentedKey | undefined) => {
      const hostKey =
        confirmedKey ?? (await fetchJson(api.upload['host-key'].$post({ json: { host: draft.host, port } })));
      const { hostKeyType, fingerprint, pinnedFingerprint } = hostKey;
      if (!confirmedKey && fingerprint !== pinnedFingerprint) return setUnconfirmedKey(hostKey);
      const json = { ...fields, port, hostKeyType, fingerprint, credential: await readCredential() };
      await fetchJson(api.upload.$put({ json }));
      onClose();
    },
    meta: { shownInPlace: true },
  });
  const isIncomplete =
    [draft.host, draft.username, draft.directory].some((text) => text.trim() === '') ||
    !(hasNewCredential || isCredentialStored);

  return (
    <Dialog title={t('uploads.dialogTitle')} onClose={onClose}>
      <Form onSubmit={() => !save.isPending && !isIncomplete && save.mutate(undefined)}>
        <p className="soft">{t('uploads.dialogHint')}</p>
        <div className="publishing-endpoint">
          <TextField
            label={t('uploads.host')}
            placeholder="sftp.example.org"
            autoFocus
            {...bindField('host')}
          />
          <TextField label={t('mail.port')} inputMode="numeric" {...bindField('port')} />
        </div>
        <div className="field-row">
          <TextField label={t('mail.username')} autoComplete="off" {...bindField('username')} />
          <Segmented
            label={t('uploads.authMethod')}
            options={AUTH_METHODS.map((id) => ({ id, label: t(`uploads.auth_${id}`) }))}
            value={authMethod}
            onChange={setAuthMethod}
          />
        </div>
        {authMethod === 'password' ? (
          <TextField
            label={t('accounts.password')}
            hint={t(isCredentialStored ? 'mail.passwordKept' : 'uploads.credentialHint')}
            type="password"
            autoComplete="new-password"
            {...bindField('password')}
          />
        ) : (
          <>
            <div className="cluster">
              <FileTrigger onSelect={(files) => setKeyFile(files?.[0])}>
                <Button icon={KeyRound}>{t('uploads.chooseKey')}</Button>
              </FileTrigger>
              <span className="soft">{keyFile?.name ?? (isCredentialStored && t('uploads.keyKept'))}</span>
            </div>
            {keyFile && (
              <TextField
                label={t('uploads.passphrase')}
                hint={t('uploads.credentialHint')}
                type="password"
                autoComplete="new-password"
                {...bindField('passphrase')}
              />
            )}
          </>
        )}
        <TextField
          label={t('uploads.directory')}
          hint={t('uploads.directoryHint')}
          placeholder="public_html/agenda"
          {...bindField('directory')}
        />
        <TextField
          label={t('publishing.address')}
          hint={t('publishing.addressHint')}
          placeholder="https://"
          {...bindField('publicUrl')}
        />
        {!target && <p>{t('uploads.consequence')}</p>}
        {target && !(isSameAccount && target.directory === draft.directory) && (
          <Notice tone="warn">{t('uploads.movesSite')}</Notice>
        )}
        <ErrorNotice error={save.error} />
        <DialogActions>
          <Button onPress={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" isDisabled={isIncomplete} isPending={save.isPending}>
            {t('uploads.submit')}
          </Button>
        </DialogActions>
      </Form>
      {unconfirmedKey && (
        <HostKeyDialog
          host={draft.host}
          hostKey={unconfirmedKey}
          onConfirm={() => save.mutate(unconfirmedKey)}
          onClose={() => setUnconfirmedKey(undefined)}
        />
      )}
    </Dialog>
  );
}
