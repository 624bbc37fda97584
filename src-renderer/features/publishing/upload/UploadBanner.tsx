import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../../src-main/platform/i18n/index.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/states.tsx';
import { useUploadRetry, useUploadTargets } from './status.ts';

/** Shown on every screen, because cancellations and takedowns do not reach readers while an upload fails. */
export function UploadBanner(): ReactNode {
  const { t } = useTranslation();
  const target = useUploadTargets().data?.find(({ state }) => state === 'failing');
  const retry = useUploadRetry();
  const canRetry = useHasRole('editor');
  if (!target?.problem) return null;
  const retryButton = (
    <Button isPending={retry.isPending || target.nextAttemptAt === 0} onPress={() => retry.mutate()}>
      {t('common.retry')}
    </Button>
  );
  return (
    <Notice tone="bad" actions={canRetry && retryButton}>
      {t('uploads.failing', { cause: describeProblem(t, target.problem) })}
    </Notice>
  );
}
