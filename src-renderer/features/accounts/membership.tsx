import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VERSION } from '../../../src-main/crawler/model/identity.ts';
import { useAccess } from '../../api/access.ts';
import { desktopApi } from '../../api/desktop.ts';
import { fetchJson } from '../../api/client.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { Notice } from '../../ui/states.tsx';
import { leaveRemoteServer, reloadWithToken } from './access.ts';
import { useCredentials } from './credentials.tsx';

const SERVER_COMMANDS = [
  'copytaster restore BACKUP',
  'copytaster account setup E-MAIL --name NAME',
  'copytaster serve',
];

function JoinDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [serverUrl, setServerUrl] = useState('');
  const [credentials, fields] = useCredentials();
  async function joinServer(): Promise<void> {
    await fetchJson(desktopApi.join.$post({ json: { address: serverUrl, ...credentials } }));
    reloadWithToken(null, '/');
  }
  return (
    <FormDialog
      title={t('accounts.join')}
      submitLabel={t('accounts.joinNow')}
      onSubmit={joinServer}
      onClose={onClose}
    >
      <p className="soft">{t('accounts.joinHint')}</p>
      <TextField
        label={t('accounts.serverUrl')}
        placeholder="https://desk.example.org"
        inputMode="url"
        autoFocus
        value={serverUrl}
        onChange={setServerUrl}
      />
      {fields}
    </FormDialog>
  );
}

/** Rendered only in a desktop app that has not joined a server. */
export function JoinButton(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (useAccess()?.membership?.address !== null) return null;
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('accounts.join')}</Button>
      {isOpen && <JoinDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function LeaveButton(): ReactNode {
  const { t } = useTranslation();
  const [isConfirming, setConfirming] = useState(false);
  const label = t('accounts.leave');
  return (
    <>
      <Button onPress={() => setConfirming(true)}>{label}</Button>
      {isConfirming && (
        <FormDialog
          title={label}
          submitLabel={label}
          size="small"
          onSubmit={leaveRemoteServer}
          onClose={() => setConfirming(false)}
        >
          <p>{t('accounts.leaveHint')}</p>
        </FormDialog>
      )}
    </>
  );
}

function StandaloneSections({ isDesktop }: { isDesktop: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Section
        title={t('accounts.join')}
        hint={t(isDesktop ? 'accounts.joinHint' : 'accounts.joinInBrowser')}
      >
        {isDesktop && (
          <div className="cluster">
            <JoinButton />
          </div>
        )}
      </Section>
      <Section title={t('accounts.share')} hint={t('accounts.shareHint')}>
        <pre className="accounts-server-commands">{SERVER_COMMANDS.join('\n')}</pre>
        <div className="cluster">
          <LinkButton to="/settings?tab=backups">{t('accounts.toBackups')}</LinkButton>
        </div>
      </Section>
    </>
  );
}

export function MembershipTab(): ReactNode {
  const { t } = useTranslation();
  const membership = useAccess()?.membership;
  if (!membership?.address) return <StandaloneSections isDesktop={Boolean(membership)} />;
  return (
    <Section title={t('accounts.joined')} hint={t('accounts.joinedHint')}>
      <DescriptionList entries={[[t('accounts.serverUrl'), membership.address]]} />
      {!membership.isRemembered && <Notice tone="warn">{t('accounts.notRemembered')}</Notice>}
      <div className="cluster">
        <LeaveButton />
      </div>
    </Section>
  );
}

/** Warns of a version mismatch: the desktop app serves the renderer, but the remote server serves the API. */
export function VersionBanner(): ReactNode {
  const { t } = useTranslation();
  const access = useAccess();
  if (!access?.membership || access.version === VERSION) return null;
  return <Notice tone="warn">{t('accounts.otherVersion', { theirs: access.version, ours: VERSION })}</Notice>;
}
