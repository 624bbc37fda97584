import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProxyCredentials, ProxyStatus } from '../../../src-main/crawler/model/proxy.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Form, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { ErrorNotice, Loaded, Notice } from '../../ui/states.tsx';
import { PROXY_QUERY_KEY } from './ProxyBanner.tsx';

const QUERY_KEY = [...PROXY_QUERY_KEY, 'credentials'];

function CredentialsForm({ challengingProxy }: Pick<ProxyStatus, 'challengingProxy'>): ReactNode {
  const { t } = useTranslation();
  const { showMessage } = useFeedback();
  const queryClient = useQueryClient();
  const [draft, setDraft] = useState<Partial<ProxyCredentials>>({});
  const credentials = { proxy: challengingProxy ?? '', username: '', password: '', ...draft };
  const save = useMutation({
    mutationFn: () => fetchJson(api.proxy.credentials.$put({ json: credentials })),
    onSuccess: () => {
      setDraft({});
      showMessage(t('network.saved'));
      return queryClient.invalidateQueries({ queryKey: PROXY_QUERY_KEY });
    },
    meta: { shownInPlace: true },
  });
  const bindField = (key: keyof ProxyCredentials): { value: string; onChange: (value: string) => void } => ({
    value: credentials[key],
    onChange: (value) => setDraft((previous) => ({ ...previous, [key]: value })),
  });
  return (
    <Form onSubmit={() => save.mutate()}>
      <TextField label={t('network.authority')} hint={t('network.authorityHint')} {...bindField('proxy')} />
      <div className="field-row">
        <TextField label={t('network.username')} autoComplete="off" {...bindField('username')} />
        <TextField
          label={t('accounts.password')}
          type="password"
          autoComplete="new-password"
          {...bindField('password')}
        />
      </div>
      <ErrorNotice error={save.error} />
      <div className="cluster">
        <Button
          type="submit"
          variant="primary"
          isPending={save.isPending}
          isDisabled={!credentials.proxy || !credentials.username}
        >
          {t('common.save')}
        </Button>
      </div>
    </Form>
  );
}

function SavedAccounts({ accounts, isPersistent }: ProxyStatus): ReactNode {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const remove = useMutation({
    mutationFn: (proxy: string) => fetchJson(api.proxy.credentials.$delete({ query: { proxy } })),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: PROXY_QUERY_KEY }),
  });
  if (accounts.length === 0) return null;
  return (
    <Section title={t('network.accounts')}>
      {accounts.map(({ proxy, username }) => (
        <div key={proxy} className="cluster">
          <code>{proxy}</code>
          <span>{username}</span>
          <IconButton
            icon={Trash2}
            label={t('network.removeAccount', { proxy })}
            onPress={() => remove.mutate(proxy)}
          />
        </div>
      ))}
      {!isPersistent && <Notice tone="warn">{t('network.notPersistent')}</Notice>}
    </Section>
  );
}

export function ProxyTab(): ReactNode {
  const { t } = useTranslation();
  // A preview can record a challenge without changing any topic.
  const query = useQuery({
    queryKey: QUERY_KEY,
    queryFn: () => fetchJson(api.proxy.credentials.$get()),
    staleTime: 0,
  });
  return (
    <Loaded query={query}>
      {(status) => (
        <>
          <Section title={t('network.signIn')} hint={t('network.signInHint')}>
            <CredentialsForm challengingProxy={status.challengingProxy} />
          </Section>
          <SavedAccounts {...status} />
        </>
      )}
    </Loaded>
  );
}
