import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { getFirstKnownTime, type StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { TopicDetail } from '../../../src-main/modules/topics/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Badge, ErrorNotice } from '../../ui/states.tsx';
import { getHeadline } from '../stories/headline.ts';
import { StateBadge } from '../stories/StoryLine.tsx';
import { useTopicEditing } from './editing.tsx';
import { getTopicPath, TOPIC_CHANGES, useOpenTopicId } from './queries.ts';
import { TopicFigures } from './TopicFacts.tsx';
import { useTopicCommands } from './useTopicCommands.ts';

const MAX_LISTED_STORIES = 8;

function TopicStories({ topic: { id, stories } }: { topic: TopicDetail }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <ol className="topic-stories">
      {stories.slice(0, MAX_LISTED_STORIES).map((story, index) => (
        <li key={story.id}>
          <p className="cluster soft">
            <time>{format.moment(getFirstKnownTime(story))}</time>
            <strong>{story.source.title}</strong>
            {index === 0 && <Badge tone="accent">{t('search.first')}</Badge>}
            <StateBadge state={story.state} />
          </p>
          <Link href={getTopicPath(id, story.id)} dir="auto">
            {getHeadline(t, story)}
          </Link>
        </li>
      ))}
      {stories.length > MAX_LISTED_STORIES && (
        <li>
          <Link href={getTopicPath(id)}>
            {t('topics.moreStories', { count: stories.length - MAX_LISTED_STORIES })}
          </Link>
        </li>
      )}
    </ol>
  );
}

function TopicSection({ story, topic }: { story: StoryRow; topic: TopicDetail }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const isOnTopicScreen = useOpenTopicId() === topic.id;
  const { keep, spike, follow } = useTopicCommands(topic);
  const { split, join, dialog } = useTopicEditing([story.id]);
  const open: Command = {
    id: 'topic.open',
    label: t('topics.open'),
    group: 'item',
    icon: ArrowRight,
    keys: ['Shift+t'],
    run: () => navigate(getTopicPath(topic.id, story.id)),
  };
  // The topic's own screen already shows the stories and these commands.
  const topicCommands = isOnTopicScreen ? [] : [keep, spike, follow];
  useCommands(isOnTopicScreen ? [] : [...topicCommands, open]);
  // A topic of nothing but copies would repeat the list of copies.
  const hasOtherReports = topic.storyCount > story.copies + 1;

  return (
    <Section title={t('topics.sameTopic')} actions={!isOnTopicScreen && <CommandButton command={open} />}>
      {!isOnTopicScreen && <TopicFigures topic={topic} />}
      {!isOnTopicScreen && hasOtherReports && <TopicStories topic={topic} />}
      <div className="cluster topic-commands">
        {[...topicCommands, ...(hasOtherReports ? [split] : []), join].map((command) => (
          <CommandButton key={command.id} command={command} />
        ))}
      </div>
      {dialog}
    </Section>
  );
}

function JoinTopicButton({ story }: { story: StoryRow }): ReactNode {
  const { join, dialog } = useTopicEditing([story.id]);
  return (
    <div className="cluster topic-commands">
      <CommandButton command={join} />
      {dialog}
    </div>
  );
}

export function TopicPanel({ story }: { story: StoryRow }): ReactNode {
  const { data: topic, error } = useQuery({
    queryKey: [TOPIC_CHANGES, 'story-topic', story.id],
    queryFn: async () => (await fetchJson(api.stories[':id'].topic.$get(toIdParam(story.id)))).topic,
  });
  if (topic === null) return <JoinTopicButton story={story} />;
  return topic ? <TopicSection story={story} topic={topic} /> : <ErrorNotice error={error} />;
}
