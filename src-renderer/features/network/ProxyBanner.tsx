import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/states.tsx';

export const PROXY_QUERY_KEY = ['sources', 'proxy'];

/** An unusable proxy marks no source as failing, so it is reported here. */
export function ProxyBanner(): ReactNode {
  const { t } = useTranslation();
  const canChange = useHasRole('administrator');
  const problem = useQuery({
    queryKey: [...PROXY_QUERY_KEY, 'problem'],
    queryFn: () => fetchJson(api.proxy.problem.$get()),
  }).data?.problem;
  if (!problem) return null;
  const action = canChange && problem.code === 'proxyLoginRequired' && (
    <LinkButton to="/settings?tab=proxy">{t('network.enterPassword')}</LinkButton>
  );
  return (
    <Notice tone="warn" actions={action}>
      {describeProblem(t, problem)}
    </Notice>
  );
}
