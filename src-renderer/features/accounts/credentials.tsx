import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PASSWORD_LENGTH } from '../../../src-main/modules/accounts/model.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { TextField } from '../../ui/fields.tsx';

/** Returns the entered credentials and the e-mail and password fields. */
export function useCredentials({ autoFocus = false } = {}): [{ email: string; password: string }, ReactNode] {
  const { t } = useTranslation();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const fields = (
    <>
      <TextField
        label={t('accounts.email')}
        inputMode="email"
        autoComplete="username"
        autoFocus={autoFocus}
        value={email}
        onChange={setEmail}
      />
      <TextField
        label={t('accounts.password')}
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
      />
    </>
  );
  return [{ email, password }, fields];
}

/** Returns a getter for the new password, and its two fields. The getter throws `passwordsDiffer` on a mismatch. */
export function useNewPassword({ autoFocus = false } = {}): [() => string, ReactNode] {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const [confirmation, setConfirmation] = useState('');
  const passwordProps = { type: 'password', autoComplete: 'new-password' };
  const fields = (
    <>
      <TextField
        {...passwordProps}
        label={t('accounts.newPassword')}
        hint={t('accounts.passwordHint', PASSWORD_LENGTH)}
        autoFocus={autoFocus}
        value={password}
        onChange={setPassword}
      />
      <TextField
        {...passwordProps}
        label={t('accounts.repeatPassword')}
        value={confirmation}
        onChange={setConfirmation}
      />
    </>
  );
  const getPassword = (): string => {
    if (password !== confirmation) throw new ProblemError('passwordsDiffer');
    return password;
  };
  return [getPassword, fields];
}
