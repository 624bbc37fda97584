import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createUnitFormatter } from '../../../../src-main/shared/unit-formatter.ts';
import { DAY, HOUR, MINUTE } from '../../../../src-main/shared/units.ts';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { useNow } from '../../../ui/format.ts';
import { Badge } from '../../../ui/states.tsx';

/** Formats the time until `dueAt`, rounded down so that it does not overstate the remaining time. */
export function useCountdown(dueAt: number): { text: string; tone: 'warn' | 'bad' } {
  const { t } = useTranslation();
  const { formatDuration: duration } = createUnitFormatter(useLocaleSettings().language);
  const remainingMs = dueAt - useNow();
  const absoluteMs = Math.abs(remainingMs);
  const stepMs = absoluteMs > 4 * DAY ? DAY : absoluteMs >= 2 * HOUR ? HOUR : MINUTE;
  const time = duration(Math.max(1, Math.floor(absoluteMs / stepMs)) * stepMs);
  return {
    text: t(remainingMs < 0 ? 'requests.overdue' : 'requests.left', { time }),
    tone: remainingMs < DAY / 2 ? 'bad' : 'warn',
  };
}

export function Countdown({ dueAt }: { dueAt: number }): ReactNode {
  const { text, tone } = useCountdown(dueAt);
  return <Badge tone={tone}>{text}</Badge>;
}
