import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { DatabaseHealth } from '../../../src-main/modules/backups/service.ts';
import type { Backup } from '../../../src-main/platform/database/backup-model.ts';
import { SECOND } from '../../../src-main/shared/units.ts';
import { api, fetchJson } from '../../api/client.ts';

export function useBackups(): UseQueryResult<{ folder: string; backups: Backup[] }> {
  return useQuery({ queryKey: ['backups', 'list'], queryFn: () => fetchJson(api.backups.$get()) });
}

export function useDatabaseHealth(): UseQueryResult<DatabaseHealth> {
  // An unwritable database cannot record a change, so this query polls on an interval.
  return useQuery({
    queryKey: ['backups', 'health'],
    queryFn: () => fetchJson(api.store.$get()),
    refetchInterval: 15 * SECOND,
  });
}
