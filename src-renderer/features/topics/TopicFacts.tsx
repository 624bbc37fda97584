import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GROWTH_INTERVAL_MS, type TopicSummary } from '../../../src-main/modules/topics/model.ts';
import { useFormat } from '../../ui/format.ts';
import { Badge } from '../../ui/states.tsx';

export function TopicBadges({ topic }: { topic: TopicSummary }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {topic.isCovered && <Badge tone="good">{t('topics.covered')}</Badge>}
      {topic.isFollowed && <Badge tone="accent">{t('topics.following')}</Badge>}
      {topic.undecidedStoryIds.length === 0 && <Badge>{t('topics.decided')}</Badge>}
    </>
  );
}

/** The number of outlets and the growth, in one line. */
export function TopicFigures({
  topic,
  hasBadges = true,
}: {
  topic: TopicSummary;
  hasBadges?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { outletCount, storyCount, newOutletCount } = topic;
  return (
    <p className="topic-figures">
      <strong className="kicker">{t('topics.outletCount', { count: outletCount })}</strong>
      {storyCount > outletCount && <span>{t('topics.storyCount', { count: storyCount })}</span>}
      {newOutletCount > 0 && (
        <span className="topic-growth">
          <TrendingUp aria-hidden />
          {t('topics.growth', { number: newOutletCount, duration: format.duration(GROWTH_INTERVAL_MS) })}
        </span>
      )}
      {hasBadges && <TopicBadges topic={topic} />}
    </p>
  );
}

/** A line from the first story to the latest, with a dot for each outlet's first story. */
export function TopicTimeline({ topic: { timeline, updatedAt } }: { topic: TopicSummary }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [first] = timeline;
  if (!first) return null;
  const labels = timeline.map(({ sourceTitle, time }) => `${sourceTitle} ${format.moment(time)}`);
  return (
    <div className="topic-timeline">
      <div
        className="topic-timeline-line"
        role="img"
        aria-label={`${t('topics.timeline')}: ${format.list(labels)}`}
      >
        {timeline.map(({ storyId, time }, index) => (
          <span
            key={storyId}
            title={labels[index]}
            style={{ left: `${(100 * (time - first.time)) / Math.max(updatedAt - first.time, 1)}%` }}
          />
        ))}
      </div>
      <p>
        <time>{format.moment(first.time)}</time>
        <span className="truncate">{t('topics.firstAt', { source: first.sourceTitle })}</span>
        <time>{format.moment(updatedAt)}</time>
      </p>
    </div>
  );
}
