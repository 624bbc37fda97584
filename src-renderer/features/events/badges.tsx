import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventStatus } from '../../../src-main/modules/events/model/event.ts';
import type { EventState } from '../../../src-main/modules/events/model/vetting.ts';
import { Badge, type Tone } from '../../ui/states.tsx';

const STATE_TONES: Record<EventState, Tone> = {
  pending: 'accent',
  approved: 'good',
  changed: 'warn',
  rejected: 'neutral',
};

export function StateBadge({ state }: { state: EventState }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={STATE_TONES[state]}>{t(`events.state_${state}`)}</Badge>;
}

/** Renders nothing if `status` is `scheduled`. */
export function StatusBadge({ status }: { status: EventStatus }): ReactNode {
  const { t } = useTranslation();
  if (status === 'scheduled') return null;
  return <Badge tone={status === 'cancelled' ? 'bad' : 'warn'}>{t(`events.status_${status}`)}</Badge>;
}
