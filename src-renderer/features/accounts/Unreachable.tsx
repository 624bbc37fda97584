import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toProblem } from '../../../src-main/shared/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorNotice, ErrorState } from '../../ui/states.tsx';
import { AuthLayout } from './AuthLayout.tsx';
import { LeaveButton } from './membership.tsx';

export function Unreachable({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const { code } = toProblem(error);
  if (code !== 'newsroomUnreachable' && code !== 'notANewsroom')
    return <ErrorState {...{ error, onRetry }} />;
  return (
    <AuthLayout title={t('accounts.unreachable')}>
      <ErrorNotice error={error} />
      <p className="soft">{t('accounts.keepsTrying')}</p>
      <div className="cluster">
        <Button variant="primary" onPress={() => void onRetry()}>
          {t('common.retry')}
        </Button>
        <LeaveButton />
      </div>
    </AuthLayout>
  );
}
