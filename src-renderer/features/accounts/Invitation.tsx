import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sessionApi } from '../../api/access.ts';
import { fetchJson } from '../../api/client.ts';
import { TextField } from '../../ui/fields.tsx';
import { ErrorNotice, Loading } from '../../ui/states.tsx';
import { reloadWithToken } from './access.ts';
import { useNewPassword } from './credentials.tsx';
import { AuthLayout, PasswordForm } from './AuthLayout.tsx';

export function Invitation({ token: invitation }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const [readPassword, fields] = useNewPassword({ autoFocus: true });
  const { data: invitee, error } = useQuery({
    queryKey: ['invitee', invitation],
    queryFn: () => fetchJson(sessionApi.invitee.$post({ json: { invitation } })),
  });
  if (error) {
    return (
      <AuthLayout title={t('accounts.invitation')}>
        <ErrorNotice error={error} />
        <a href="/">{t('accounts.toSignIn')}</a>
      </AuthLayout>
    );
  }
  if (!invitee) return <Loading />;

  async function acceptInvitation(): Promise<void> {
    const { token } = await fetchJson(
      sessionApi.invitation.$post({ json: { invitation, password: readPassword() } }),
    );
    reloadWithToken(token, '/');
  }
  return (
    <AuthLayout title={t('accounts.welcome', { name: invitee.name })}>
      <p className="prose">{t('accounts.choosePassword')}</p>
      <PasswordForm submitLabel={t('accounts.acceptInvitation')} onSubmit={acceptInvitation}>
        <TextField label={t('accounts.email')} autoComplete="username" isReadOnly value={invitee.email} />
        {fields}
      </PasswordForm>
    </AuthLayout>
  );
}
