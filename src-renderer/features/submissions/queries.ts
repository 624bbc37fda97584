import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CalendarSubmission } from '../../../src-main/modules/submissions/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { useIsShared } from '../accounts/access.ts';

/** Submissions exist only on a shared desk, and only its editors may read them. */
export function useCanReadSubmissions(): boolean {
  const [isEditor, isShared] = [useHasRole('editor'), useIsShared()];
  return isEditor && isShared;
}

export function useCalendarSubmissions(): UseQueryResult<CalendarSubmission[]> {
  return useQuery({
    queryKey: ['events', 'calendar-submissions'],
    queryFn: () => fetchJson(api.submissions.calendars.$get()),
    enabled: useCanReadSubmissions(),
  });
}
