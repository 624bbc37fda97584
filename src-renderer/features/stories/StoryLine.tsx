import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryRow, StoryState } from '../../../src-main/modules/stories/model/story.ts';
import { PublisherImage } from '../../ui/external.tsx';
import { Slot } from '../../ui/feature.tsx';
import { useFormat } from '../../ui/format.ts';
import { HighlightedText } from '../../ui/HighlightedText.tsx';
import { Badge } from '../../ui/states.tsx';
import { getHeadline } from './headline.ts';

export const ROW_HEIGHT = 90;
export const NARROW_ROW_HEIGHT = 110;

const TONES = { kept: 'good', snoozed: 'warn', spiked: 'neutral', duplicate: 'neutral' } as const;

export function StateBadge({ state }: { state: StoryState }): ReactNode {
  const { t } = useTranslation();
  if (state === 'inbox' || state === 'archive') return null;
  return <Badge tone={TONES[state]}>{t(`stories.${state}State`)}</Badge>;
}

export const StoryLine = memo(function StoryLine({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div className="story-line" data-unread={!story.read || undefined}>
      {!story.read && <span className="visually-hidden">{t('stories.unread')}</span>}
      <div className="story-line-text">
        <p className="story-line-title" dir="auto">
          <HighlightedText text={story.title ?? story.excerpt ?? getHeadline(t, story)} />
        </p>
        {story.title && (
          <p className="story-line-excerpt" dir="auto">
            <HighlightedText text={story.passage ?? story.excerpt} />
          </p>
        )}
      </div>
      <div className="story-line-attribution">
        <span className="truncate">{story.source.title}</span>
        <time>{format.brief(story.publishedAt ?? story.seenAt)}</time>
        <StateBadge state={story.state} />
        <Slot name="StoryBadge" props={{ story }} />
      </div>
      <PublisherImage src={story.image} />
    </div>
  );
});
