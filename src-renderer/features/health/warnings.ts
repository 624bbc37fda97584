import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { SourceWarning } from '../../../src-main/modules/health/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';

export const HEALTH_PATH = '/sources/health';

export function useSourceWarnings(): UseQueryResult<SourceWarning[]> {
  return useQuery({
    queryKey: [['sources', 'exclusions'], 'concerns'],
    queryFn: async () => (await fetchJson(api.concerns.$get())).concerns,
  });
}

export function useSourceWarning(id: number | undefined): SourceWarning | undefined {
  return useSourceWarnings().data?.find(({ sourceId }) => sourceId === id);
}

/** Returns a function that formats a source warning as one or two sentences. */
export function useWarningText(): (warning: SourceWarning) => string {
  const { t } = useTranslation();
  const { date, dateTime, moment, time } = useFormat();
  return (warning) => {
    if (warning.kind === 'quiet') return t('health.quietSince', { date: date(warning.lastNewAt) });
    if (warning.kind === 'turnover') {
      const { from, to } = warning;
      return t('health.gapBetween', {
        from: dateTime(from),
        to: date(from) === date(to) ? time(to) : dateTime(to),
      });
    }
    const { problem, lastSuccessAt } = warning;
    const since =
      lastSuccessAt === null
        ? t('health.neverRead')
        : t('health.lastSuccess', { time: moment(lastSuccessAt) });
    return problem ? `${describeProblem(t, problem)} ${since}` : since;
  };
}

/** A `failing` warning cannot be dismissed: it ends when the source recovers, or is paused or removed. */
export function useDismissWarnings(): (kind: 'quiet' | 'turnover', warnings: SourceWarning[]) => void {
  const { t } = useTranslation();
  const { showUndoable, showError } = useFeedback();
  return (kind, warnings) => {
    const sourceIds = warnings.map(({ sourceId }) => sourceId);
    fetchJson(api.concerns.dismiss.$post({ json: { kind, sourceIds, dismissed: true } })).then(
      ({ undo }) => showUndoable({ message: t('health.dismissed', { count: sourceIds.length }), undo }),
      showError,
    );
  };
}
