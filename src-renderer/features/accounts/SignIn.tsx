import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sessionApi } from '../../api/access.ts';
import { fetchJson } from '../../api/client.ts';
import { reloadWithToken } from './access.ts';
import { useCredentials } from './credentials.tsx';
import { AuthLayout, PasswordForm } from './AuthLayout.tsx';
import { LeaveButton } from './membership.tsx';

/** `serverUrl` is the URL of the remote server that the desktop app has joined. */
export function SignIn({ serverUrl }: { serverUrl: string | null | undefined }): ReactNode {
  const { t } = useTranslation();
  const [json, fields] = useCredentials({ autoFocus: true });
  const signIn = async (): Promise<void> =>
    reloadWithToken((await fetchJson(sessionApi.index.$post({ json }))).token);
  return (
    <AuthLayout title={t('accounts.signInTitle')}>
      {serverUrl && <p className="soft">{serverUrl}</p>}
      <PasswordForm submitLabel={t('accounts.signIn')} onSubmit={signIn}>
        {fields}
      </PasswordForm>
      <footer className="stack">
        <p className="soft">{t('accounts.byInvitation')}</p>
        {serverUrl && (
          <div className="cluster">
            <LeaveButton />
          </div>
        )}
      </footer>
    </AuthLayout>
  );
}
