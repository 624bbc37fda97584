import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { SourceState, SourceRow, WaitReason } from '../../../src-main/modules/sources/model/source.ts';
import { useSourceNames } from './queries.ts';
import { useFormat } from '../../ui/format.ts';
import { Badge, type Tone } from '../../ui/states.tsx';

export const STATE_TONES: Record<SourceState, Tone> = {
  new: 'neutral',
  active: 'neutral',
  waiting: 'warn',
  failing: 'warn',
  stopped: 'bad',
  paused: 'neutral',
  excluded: 'neutral',
};

const WAIT_MESSAGE_KEYS = {
  interval: 'sources.waitInterval',
  'max-age': 'sources.waitHinted',
  ttl: 'sources.waitHinted',
  'back-off': 'sources.waitBackOff',
  'host-pause': 'sources.waitHostPause',
  robots: 'sources.waitRobots',
  offline: 'sources.waitOffline',
} as const satisfies Record<WaitReason, string>;

export const isFailingOrStopped = ({ state }: { state: SourceState }): boolean =>
  state === 'failing' || state === 'stopped';

export function useFailingSourceCount(): number | undefined {
  return useSourceNames().data?.filter(isFailingOrStopped).length;
}

/** Explains the source's state: why it is waiting, failing or stopped. */
export function StateExplanation({ source }: { source: SourceRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { state, problem, nextReadAt } = source;
  if (state === 'new' || state === 'paused' || state === 'excluded') return t(`sources.${state}Because`);
  const time = nextReadAt === null ? '' : format.moment(nextReadAt);
  if (state === 'waiting') return t(WAIT_MESSAGE_KEYS['host-pause'], { time });
  const next =
    state === 'stopped'
      ? t('sources.stoppedBecause')
      : t(WAIT_MESSAGE_KEYS[source.waitReason], { time, interval: format.duration(source.intervalMs) });
  return problem ? `${describeProblem(t, problem)} ${next}` : next;
}

export function SourceBadge({ state }: { state: SourceState }): ReactNode {
  const { t } = useTranslation();
  return state !== 'active' && <Badge tone={STATE_TONES[state]}>{t(`sources.${state}State`)}</Badge>;
}

export function LastRead({ source }: { source: SourceRow }): ReactNode {
  const format = useFormat();
  return source.lastReadAt === null ? '–' : format.moment(source.lastReadAt);
}

export function NextRead({ source, now }: { source: SourceRow; now: number }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (source.nextReadAt === null) return '–';
  return source.nextReadAt <= now ? t('sources.due') : format.moment(source.nextReadAt);
}
