import { useLocation } from '@tanstack/react-router';
import { MailWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/states.tsx';
import { getRequestPath } from '../paths.ts';
import { useCountdown } from './Countdown.tsx';
import { useOpenRequests } from './queries.ts';

export function RequestsBanner(): ReactNode {
  const { t } = useTranslation();
  const openRequests = useOpenRequests().data ?? [];
  const [mostUrgent] = openRequests;
  const { text, tone } = useCountdown(mostUrgent?.dueAt ?? 0);
  const isOnRequestScreen = useLocation({
    select: ({ pathname }) => mostUrgent && pathname === getRequestPath(mostUrgent.id),
  });
  if (!mostUrgent) return null;
  const action = !isOnRequestScreen && (
    <LinkButton to={getRequestPath(mostUrgent.id)}>{t('requests.bannerAction')}</LinkButton>
  );
  return (
    <Notice tone={tone} icon={MailWarning} actions={action}>
      {t('requests.banner', { count: openRequests.length, time: text })}
    </Notice>
  );
}
