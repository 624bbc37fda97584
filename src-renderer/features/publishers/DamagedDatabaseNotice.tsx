import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, fetchJson } from '../../api/client.ts';
import { Notice } from '../../ui/states.tsx';

/** Warns that a takedown or erasure deletes the damaged databases that were set aside, if there are any. */
export function DamagedDatabaseNotice(): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: [['requests', 'backups'], 'damaged'],
    queryFn: () => fetchJson(api.erasures.damaged.$get()),
  });
  return data?.exists && <Notice tone="warn">{t('requests.damagedWarning')}</Notice>;
}
