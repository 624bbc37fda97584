import { useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  DEFAULT_SMTP_PORTS,
  SMTP_SECURITY_MODES,
  type MailServer,
} from '../../../src-main/modules/mail/model.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Segmented, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import { Loaded } from '../../ui/states.tsx';
import { CHANNELS_QUERY_KEY, useRefetchChannels } from './queries.ts';

const mailServerApi = api['mail-server'];

interface DialogProps {
  server: MailServer | null;
  onClose: () => void;
}

function ServerDialog({ server, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const refetchChannels = useRefetchChannels();
  const [security, setSecurity] = useState(server?.security ?? 'starttls');
  const [draft, setDraft] = useState({
    host: '',
    username: '',
    sender: '',
    password: '',
    ...server,
    port: String(server?.port ?? ''),
  });
  const bindField = (
    key: 'host' | 'port' | 'username' | 'password' | 'sender',
  ): { value: string; onChange: (value: string) => void } => ({
    value: draft[key],
    onChange: (value) => setDraft((previous) => ({ ...previous, [key]: value })),
  });
  async function saveServer(): Promise<void> {
    // The server rejects port 0 with a message that names the valid range.
    const port = draft.port.trim() ? Math.trunc(Number(draft.port)) || 0 : undefined;
    await fetchJson(mailServerApi.$put({ json: { ...draft, port, security } }));
    await refetchChannels();
  }
  return (
    <FormDialog
      title={t('mail.server')}
      submitLabel={t('common.save')}
      onSubmit={saveServer}
      onClose={onClose}
    >
      <div className="field-row">
        <TextField label={t('mail.host')} placeholder="smtp.example.org" autoFocus {...bindField('host')} />
        <TextField
          label={t('mail.port')}
          placeholder={String(DEFAULT_SMTP_PORTS[security])}
          inputMode="numeric"
          {...bindField('port')}
        />
      </div>
      <Segmented
        label={t('mail.security')}
        hint={security === 'none' && t('mail.noSecurityHint')}
        options={SMTP_SECURITY_MODES.map((id) => ({ id, label: t(`mail.security_${id}`) }))}
        value={security}
        onChange={setSecurity}
      />
      <div className="field-row">
        <TextField label={t('mail.username')} autoComplete="off" {...bindField('username')} />
        <TextField
          label={t('accounts.password')}
          hint={server?.username && t('mail.passwordKept')}
          type="password"
          autoComplete="new-password"
          {...bindField('password')}
        />
      </div>
      <TextField label={t('mail.sender')} inputMode="email" {...bindField('sender')} />
    </FormDialog>
  );
}

function TestDialog({ server, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const { showMessage } = useFeedback();
  const [to, setTo] = useState(server?.sender ?? '');
  async function sendTest(): Promise<void> {
    await fetchJson(mailServerApi.test.$post({ json: { to } }));
    showMessage(t('mail.testSent', { to }));
  }
  const label = t('notifications.sendTest');
  return (
    <FormDialog title={label} submitLabel={label} size="small" onSubmit={sendTest} onClose={onClose}>
      <TextField
        label={t('notifications.recipient')}
        inputMode="email"
        autoFocus
        value={to}
        onChange={setTo}
      />
    </FormDialog>
  );
}

function RemoveDialog({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const refetchChannels = useRefetchChannels();
  const removeServer = (): Promise<void> => fetchJson(mailServerApi.$delete()).then(refetchChannels);
  const label = t('mail.remove');
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      size="small"
      danger
      onSubmit={removeServer}
      onClose={onClose}
    >
      <p>{t('mail.removeHint')}</p>
    </FormDialog>
  );
}

const DIALOGS = { edit: ServerDialog, test: TestDialog, remove: RemoveDialog };

export function MailServerSection(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: [...CHANNELS_QUERY_KEY, 'mailServer'],
    queryFn: () => fetchJson(mailServerApi.$get()),
  });
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];
  const renderServer = ({ host, port, security, username, sender }: MailServer): ReactNode => (
    <ul className="notifications-rows">
      <li>
        <div className="notifications-row-text">
          <strong>{sender}</strong>
          <p className="soft">
            {joinNonEmpty([
              `${host}:${port}`,
              security !== 'none' && t(`mail.security_${security}`),
              username,
            ])}
          </p>
        </div>
        <div className="cluster">
          <Button onPress={() => setDialog('test')}>{t('notifications.sendTest')}</Button>
          <ActionMenu
            label={t('notifications.actionsFor', { name: host })}
            actions={[
              { id: 'edit', label: t('common.edit'), icon: Pencil, run: () => setDialog('edit') },
              { id: 'remove', label: t('mail.remove'), icon: Trash2, run: () => setDialog('remove') },
            ]}
          />
        </div>
      </li>
    </ul>
  );
  const setUpButton = (
    <div className="cluster">
      <Button onPress={() => setDialog('edit')}>{t('mail.setUp')}</Button>
    </div>
  );
  return (
    <Section title={t('mail.server')} hint={t('mail.serverHint')}>
      <Loaded query={query}>{({ server }) => (server ? renderServer(server) : setUpButton)}</Loaded>
      {OpenDialog && <OpenDialog server={query.data?.server ?? null} onClose={() => setDialog(null)} />}
    </Section>
  );
}
