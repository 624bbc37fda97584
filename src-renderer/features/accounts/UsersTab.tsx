import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2, Pencil, UserRoundPlus, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '../../../src-main/modules/accounts/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { ActionMenu, type MenuAction } from '../../ui/Menu.tsx';
import { Badge, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { type IssuedInvitation, LinkDialog, UserDialog, RevokeDialog } from './user-dialogs.tsx';

const TONES = { invited: 'accent', expired: 'warn', revoked: 'neutral' } as const;

function AccountStatus({ account: { state, seenAt } }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (state !== 'active') return <Badge tone={TONES[state]}>{t(`accounts.${state}`)}</Badge>;
  return (
    <span className="soft">
      {seenAt ? t('accounts.seen', { date: format.date(seenAt) }) : t('accounts.signedOut')}
    </span>
  );
}

export function UsersTab(): ReactNode {
  const { t } = useTranslation();
  const usersQuery = useQuery({ queryKey: ['people', 'all'], queryFn: () => fetchJson(api.people.$get()) });
  const [edited, setEdited] = useState<Account | 'new' | null>(null);
  const [revoked, setRevoked] = useState<Account | null>(null);
  const [invited, setInvited] = useState<IssuedInvitation | null>(null);
  const renewInvitation = useMutation({
    mutationFn: (account: Account) => fetchJson(api.people[':id'].invitation.$post(toIdParam(account.id))),
    onSuccess: (issued, { name }) => setInvited({ name, ...issued }),
  });

  const getAccountActions = (account: Account): MenuAction[] => [
    { id: 'edit', label: t('common.edit'), icon: Pencil, run: () => setEdited(account) },
    {
      id: 'link',
      label: t(account.state === 'active' ? 'accounts.passwordLink' : 'accounts.inviteAgain'),
      icon: Link2,
      run: () => renewInvitation.mutate(account),
    },
    {
      id: 'revoke',
      label: t('accounts.revoke'),
      icon: UserRoundX,
      disabled: account.state === 'revoked',
      run: () => setRevoked(account),
    },
  ];
  const columns: Column<Account>[] = [
    {
      header: t('accounts.name'),
      cell: ({ name, email }) => (
        <>
          <p className="truncate">{name}</p>
          <p className="truncate soft">{email}</p>
        </>
      ),
    },
    { header: t('accounts.role'), width: '24%', cell: ({ role }) => t(`accounts.${role}`) },
    { header: t('accounts.access'), width: '28%', cell: (account) => <AccountStatus account={account} /> },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '44px',
      cell: (account) => (
        <ActionMenu
          label={t('accounts.actionsFor', { name: account.name })}
          actions={getAccountActions(account)}
        />
      ),
    },
  ];
  const inviteButton = (
    <Button variant="primary" icon={UserRoundPlus} onPress={() => setEdited('new')}>
      {t('accounts.invite')}
    </Button>
  );

  return (
    <Section title={t('accounts.users')} hint={t('accounts.usersHint')} actions={inviteButton}>
      <Loaded query={usersQuery}>
        {(rows) => <Table label={t('accounts.users')} {...{ columns, rows }} getKey={({ id }) => id} />}
      </Loaded>
      {edited && (
        <UserDialog
          account={edited === 'new' ? undefined : edited}
          onInvited={setInvited}
          onClose={() => setEdited(null)}
        />
      )}
      {revoked && <RevokeDialog account={revoked} onClose={() => setRevoked(null)} />}
      {invited && !edited && <LinkDialog {...invited} onClose={() => setInvited(null)} />}
    </Section>
  );
}
