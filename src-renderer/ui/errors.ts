import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../src-main/platform/i18n/index.ts';
import { toProblem } from '../../src-main/shared/problem.ts';

/**
 * The request got no response from the app: its process has exited, or the network to a shared installation is down.
 */
export class UnreachableError extends Error {}

/** Returns a function that formats any thrown value as a localized message. */
export function useErrorText(): (error: unknown) => string {
  const { t } = useTranslation();
  return useCallback(
    (error) =>
      error instanceof UnreachableError ? t('common.unreachable') : describeProblem(t, toProblem(error)),
    [t],
  );
}
