import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createUnitFormatter } from '../../../src-main/shared/unit-formatter.ts';
import type { SourceStatus } from '../../../src-main/modules/sources/model/source.ts';
import { MEGABYTE } from '../../../src-main/shared/units.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { usePolicy } from '../policy/queries.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { Select } from '../../ui/fields.tsx';
import { hasSizeLimitHint } from '../../../src-main/crawler/model/size-limit-hint.ts';

const LANE_LIMIT = 0;
const SUGGESTED_LIMITS = [2, 5, 10].map((megabytes) => megabytes * MEGABYTE);

/** An agenda source's own download limit in bytes; null is the lane's. Shown to editors only. */
export function SizeLimitField(props: {
  value: number | null;
  onChange: (maxBytes: number | null) => void;
}): ReactNode {
  const { t } = useTranslation();
  const format = createUnitFormatter(useLocaleSettings().language);
  const policy = usePolicy().data?.policy;
  if (!useHasRole('editor') || !policy) return null;
  const laneMaxBytes = policy.lanes.agenda.maxBytes;
  const value = props.value ?? LANE_LIMIT;
  const raisedLimits = [...SUGGESTED_LIMITS, policy.maxAgendaBytes].filter((bytes) => bytes > laneMaxBytes);
  return (
    <Select
      label={t('sources.sizeLimit')}
      hint={t('sources.sizeLimitHint')}
      options={[...new Set([LANE_LIMIT, value, ...raisedLimits])]
        .sort((a, b) => a - b)
        .map((id) => ({
          id,
          label:
            id === LANE_LIMIT
              ? t('sources.defaultSizeLimit', { size: format.formatSize(laneMaxBytes) })
              : format.formatSize(id),
        }))}
      value={value}
      onChange={(bytes) => props.onChange(bytes === LANE_LIMIT ? null : bytes)}
    />
  );
}

/** Shown to editors while a source is refused for its size. */
export function RaiseSizeLimitButton({
  source,
}: {
  source: Pick<SourceStatus, 'id' | 'problem'>;
}): ReactNode {
  const { t } = useTranslation();
  const format = createUnitFormatter(useLocaleSettings().language);
  const feedback = useFeedback();
  const maxBytes = Number(source.problem?.params?.['maxMegabytes']) * MEGABYTE;
  const raiseLimit = useMutation({
    mutationFn: () =>
      fetchJson(api.sources[':id'].$patch({ ...toIdParam(source.id), json: { agenda: { maxBytes } } })),
    onSuccess: () => feedback.showMessage(t('sources.didRaiseSizeLimit')),
  });
  if (!useHasRole('editor') || !hasSizeLimitHint(source.problem)) return null;
  return (
    <Button isPending={raiseLimit.isPending} onPress={() => raiseLimit.mutate()}>
      {t('sources.raiseSizeLimit', { size: format.formatSize(maxBytes) })}
    </Button>
  );
}
