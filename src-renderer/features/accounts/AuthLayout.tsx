import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/fields.tsx';
import { ErrorNotice, Notice } from '../../ui/states.tsx';
import './accounts.css';

/** Layout of the screens shown before authentication. */
export function AuthLayout({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = `${title} · Copytaster`;
  }, [title]);
  return (
    <main className="accounts-auth-layout stack">
      <p className="accounts-masthead">Copytaster</p>
      <h1 className="headline">{title}</h1>
      {children}
    </main>
  );
}

interface PasswordFormProps {
  submitLabel: string;
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}

export function PasswordForm({ submitLabel, onSubmit, children }: PasswordFormProps): ReactNode {
  const { t } = useTranslation();
  const submit = useMutation({ mutationFn: onSubmit, meta: { shownInPlace: true } });
  return (
    <Form onSubmit={() => !submit.isPending && submit.mutate()}>
      {!isSecureContext && <Notice tone="warn">{t('accounts.notEncrypted')}</Notice>}
      {children}
      <ErrorNotice error={submit.error} />
      <div className="cluster">
        <Button type="submit" variant="primary" isPending={submit.isPending}>
          {submitLabel}
        </Button>
      </div>
    </Form>
  );
}
