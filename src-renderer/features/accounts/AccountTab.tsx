import { useMutation, useQuery } from '@tanstack/react-query';
import { LogOut, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, fetchJson } from '../../api/client.ts';
import { useSettings } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { TextField } from '../../ui/fields.tsx';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { SidebarLink } from '../../ui/sidebar.tsx';
import { Loaded } from '../../ui/states.tsx';
import { UserLanguageField } from '../settings/UserLanguageField.tsx';
import { signOut } from './access.ts';
import { useNewPassword } from './credentials.tsx';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [currentPassword, setCurrentPassword] = useState('');
  const [readPassword, fields] = useNewPassword();
  async function changePassword(): Promise<void> {
    await fetchJson(
      api.account.password.$post({ json: { current: currentPassword, password: readPassword() } }),
    );
    feedback.showMessage(t('accounts.passwordChanged'));
  }
  const label = t('accounts.changePassword');
  return (
    <FormDialog title={label} submitLabel={label} size="small" onSubmit={changePassword} onClose={onClose}>
      <TextField
        label={t('accounts.currentPassword')}
        type="password"
        autoComplete="current-password"
        autoFocus
        value={currentPassword}
        onChange={setCurrentPassword}
      />
      {fields}
    </FormDialog>
  );
}

export function AccountTab(): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [isChanging, setChanging] = useState(false);
  const account = useQuery({ queryKey: ['people', 'account'], queryFn: () => fetchJson(api.account.$get()) });
  const signOutElsewhere = useMutation({
    mutationFn: () => fetchJson(api.account['sign-out-elsewhere'].$post()),
    onSuccess: () => feedback.showMessage(t('accounts.signedOutElsewhere')),
  });
  return (
    <>
      <Section title={t('accounts.you')}>
        <Loaded query={account}>
          {({ name, email, role }) => (
            <DescriptionList
              entries={[
                [t('accounts.name'), name],
                [t('accounts.email'), email],
                [t('accounts.role'), `${t(`accounts.${role}`)}. ${t(`accounts.${role}May`)}`],
              ]}
            />
          )}
        </Loaded>
        <UserLanguageField />
      </Section>
      <Section title={t('accounts.access')}>
        <div className="cluster">
          <Button onPress={() => setChanging(true)}>{t('accounts.changePassword')}</Button>
          <Button onPress={() => signOutElsewhere.mutate()}>{t('accounts.signOutElsewhere')}</Button>
          <Button icon={LogOut} onPress={() => void signOut()}>
            {t('accounts.signOut')}
          </Button>
        </div>
      </Section>
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  );
}

/** Shows the signed-in user in the sidebar and registers the sign-out command. */
export function SignedInAs(): ReactNode {
  const { t } = useTranslation();
  useCommands([
    {
      id: 'accounts.signOut',
      label: t('accounts.signOut'),
      group: 'general',
      icon: LogOut,
      run: () => void signOut(),
    },
  ]);
  const name = useSettings().data?.user.name ?? '';
  return (
    <div className="accounts-current-user">
      <SidebarLink to="/settings?tab=account" icon={UserRound} label={name} isCurrent={false} />
    </div>
  );
}
