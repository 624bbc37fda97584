import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Account,
  INVITATION_TTL_MS,
  buildInvitationLink,
} from '../../../src-main/modules/accounts/model.ts';
import { describeInvitationMail, type MailOutcome } from '../../../src-main/modules/mail/model.ts';
import { DAY } from '../../../src-main/shared/units.ts';
import { ROLES } from '../../../src-main/shared/user.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Dialog, FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Segmented, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { useServerOrigin } from './access.ts';
import { CopyField } from '../../ui/CopyField.tsx';

export interface IssuedInvitation {
  name: string;
  invitation: string;
  mail: MailOutcome | null;
}

interface CloseProps {
  onClose: () => void;
}

interface UserDialogProps extends CloseProps {
  /** Undefined when inviting a new user. */
  account: Account | undefined;
  onInvited: (invited: IssuedInvitation) => void;
}

export function UserDialog({ account, onInvited, onClose }: UserDialogProps): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState(account?.name ?? '');
  const [email, setEmail] = useState(account?.email ?? '');
  const [role, setRole] = useState(account?.role ?? 'journalist');
  async function saveUser(): Promise<void> {
    const json = { name, email, role };
    if (account) await fetchJson(api.people[':id'].$patch({ ...toIdParam(account.id), json }));
    else onInvited({ name, ...(await fetchJson(api.people.$post({ json }))) });
  }
  return (
    <FormDialog
      title={account?.name ?? t('accounts.invite')}
      submitLabel={t(account ? 'common.save' : 'accounts.makeLink')}
      onSubmit={saveUser}
      onClose={onClose}
    >
      <TextField label={t('accounts.name')} autoComplete="off" autoFocus value={name} onChange={setName} />
      <TextField
        label={t('accounts.email')}
        autoComplete="off"
        inputMode="email"
        value={email}
        onChange={setEmail}
      />
      <Segmented
        label={t('accounts.role')}
        hint={t(`accounts.${role}May`)}
        options={ROLES.map((id) => ({ id, label: t(`accounts.${id}`) }))}
        value={role}
        onChange={setRole}
      />
    </FormDialog>
  );
}

export function LinkDialog({ name, invitation, mail, onClose }: IssuedInvitation & CloseProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('accounts.linkFor', { name })} onClose={onClose}>
      {mail && <Notice tone={mail.problem ? 'warn' : 'good'}>{describeInvitationMail(t, mail)}</Notice>}
      {mail?.problem !== null && <p>{t('accounts.sendLink', { name, days: INVITATION_TTL_MS / DAY })}</p>}
      <CopyField label={t('accounts.link')} value={buildInvitationLink(useServerOrigin(), invitation)} />
    </Dialog>
  );
}

export function RevokeDialog({ account, onClose }: { account: Account } & CloseProps): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const { name } = account;
  async function revokeAccess(): Promise<void> {
    await fetchJson(api.people[':id'].revoke.$post(toIdParam(account.id)));
    feedback.showMessage(t('accounts.revokedUser', { name }));
  }
  const label = t('accounts.revoke');
  return (
    <FormDialog
      title={label}
      submitLabel={label}
      size="small"
      danger
      onSubmit={revokeAccess}
      onClose={onClose}
    >
      <p>{t('accounts.revokeHint', { name })}</p>
    </FormDialog>
  );
}
