import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { useErrorText } from './errors.ts';
import './states.css';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="state">
      {Icon && <Icon aria-hidden />}
      <p className="state-title">{title}</p>
      {children && <p className="soft">{children}</p>}
      {actions && <div className="cluster">{actions}</div>}
    </div>
  );
}

/** Appears after a short delay, so that a fast response causes no flicker. */
export function Loading({ label }: { label?: string }): ReactNode {
  const { t } = useTranslation();
  return <output className="state state-loading soft">{label ?? t('common.loading')}</output>;
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const formatError = useErrorText();
  const retry = onRetry && <Button onPress={() => void onRetry()}>{t('common.retry')}</Button>;
  return (
    <EmptyState icon={CircleAlert} title={t('common.failed')} actions={retry}>
      <span role="alert">{formatError(error)}</span>
    </EmptyState>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'refetch'>;
  children: (data: Data) => ReactNode;
}

/** Renders `children` with the query's data, or its loading or error state until there is data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
}

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  actions?: ReactNode;
  children: ReactNode;
}

/** A highlighted message. In the `Banner` slot it spans the window. */
export function Notice({
  tone = 'neutral',
  icon: Icon = ICONS[tone],
  actions,
  children,
}: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone}>
      <Icon aria-hidden />
      <div className="notice-text">{children}</div>
      {actions}
    </div>
  );
}

/** Shows a form's submission error. Renders nothing if `error` is falsy. */
export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const formatError = useErrorText();
  if (!error) return null;
  return (
    <Notice tone="bad">
      <span role="alert">{formatError(error)}</span>
    </Notice>
  );
}

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  return (
    <ProgressBar aria-label={label} value={done} maxValue={Math.max(total, 1)} className="progress">
      {({ percentage }) => <div style={{ width: `${percentage}%` }} />}
    </ProgressBar>
  );
}
