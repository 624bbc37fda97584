import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { TopicSummary } from '../../../src-main/modules/topics/model.ts';
import { CommandButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { ExternalLink, PublisherImage } from '../../ui/external.tsx';
import { Spacer } from '../../ui/layout.tsx';
import { getHeadline } from '../stories/headline.ts';
import { getTopicPath } from './queries.ts';
import { TopicBadges, TopicFigures, TopicTimeline } from './TopicFacts.tsx';
import { useTopicCommands } from './useTopicCommands.ts';

const MAX_OTHER_HEADLINES = 2;

function OtherHeadlines({ topic: { id, lead, timeline } }: { topic: TopicSummary }): ReactNode {
  const entries = timeline.filter(({ title }) => title !== null && title !== lead.title);
  return entries.slice(0, MAX_OTHER_HEADLINES).map(({ storyId, sourceTitle, title }) => (
    <Link key={storyId} href={getTopicPath(id, storyId)} className="topic-other-headline" dir="auto">
      <strong>{sourceTitle}</strong> {title}
    </Link>
  ));
}

interface TopicTeaserProps {
  topic: TopicSummary;
  /** The shortcuts act on the current teaser. */
  isCurrent: boolean;
  onFocus: () => void;
}

/** A topic on the front page. The stylesheet sizes it by its position. */
export function TopicTeaser({ topic, isCurrent, onFocus }: TopicTeaserProps): ReactNode {
  const { t } = useTranslation();
  const { lead, image } = topic;
  const { keep, spike, follow } = useTopicCommands(topic);
  // No single story is selected here, so the usual verdict keys are free for the topic.
  const commands = [{ ...keep, keys: ['1'] }, { ...spike, keys: ['3'] }, follow];
  useCommands(isCurrent ? commands : []);

  const teaser = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!isCurrent || teaser.current?.contains(document.activeElement)) return;
    teaser.current?.querySelector('a')?.focus({ preventScroll: true });
    teaser.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it observes the focus of its links
    <li ref={teaser} className="topic-teaser" data-current={isCurrent || undefined} onFocus={onFocus}>
      <TopicFigures topic={topic} hasBadges={false} />
      <h2 className="headline" dir="auto">
        <Link href={getTopicPath(topic.id)}>{getHeadline(t, lead)}</Link>
      </h2>
      {image && (
        <figure>
          <PublisherImage src={image.url} />
          <figcaption>{t('topics.imageCredit', { site: image.site })}</figcaption>
        </figure>
      )}
      {lead.excerpt && (
        <p className="topic-excerpt" dir="auto">
          {lead.excerpt}
        </p>
      )}
      <OtherHeadlines topic={topic} />
      <div className="topic-teaser-footer">
        <span className="truncate">
          <ExternalLink href={lead.link}>{lead.source.title}</ExternalLink>
        </span>
        <TopicBadges topic={topic} />
        <Spacer />
        {commands.map((command) => (
          <CommandButton key={command.id} command={command} iconOnly />
        ))}
      </div>
      <TopicTimeline topic={topic} />
    </li>
  );
}
