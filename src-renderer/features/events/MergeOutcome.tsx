import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { selectMergeTarget, type EventRow } from '../../../src-main/modules/events/model/vetting.ts';

/** Says what merging `others` into `chosen` does, if that differs from keeping `chosen` as a live event. */
export function MergeOutcome({ chosen, others }: { chosen: EventRow; others: EventRow[] }): ReactNode {
  const { t } = useTranslation();
  const target = selectMergeTarget(chosen, others, ({ state }) => state);
  if (target.state === 'rejected') return <span className="events-warn">{t('events.mergeDeclines')}</span>;
  if (target.id === chosen.id) return null;
  return <span className="events-warn">{t('events.mergeKeepsPublished', { title: target.title })}</span>;
}
