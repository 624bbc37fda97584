import { useQuery } from '@tanstack/react-query';
import { TrendingUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { TopicDetail } from '../../../src-main/modules/topics/model.ts';
import { ProblemError } from '../../../src-main/shared/problem.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { CommandButton, LinkButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { usePathParams } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/states.tsx';
import { getHeadline } from '../stories/headline.ts';
import { StoryPanes } from '../stories/StoryPanes.tsx';
import { useListRefresh } from '../stories/useStoryList.ts';
import { TOPIC_CHANGES } from './queries.ts';
import { TopicFigures, TopicTimeline } from './TopicFacts.tsx';
import { useTopicCommands } from './useTopicCommands.ts';

/** Returns null if the topic was merged into another, or has no visible story left. */
function fetchTopic(id: string): Promise<TopicDetail | null> {
  return fetchJson(api.topics[':id{[0-9]+}'].$get(toIdParam(id))).catch((error: unknown) => {
    if (error instanceof ProblemError && error.problem.code === 'notFound') return null;
    throw error;
  });
}

function TopicActions({ topic }: { topic: TopicDetail }): ReactNode {
  const commands = Object.values(useTopicCommands(topic));
  useCommands(commands);
  return commands.map((command) => <CommandButton key={command.id} command={command} iconOnly />);
}

/** One topic's stories in order of publication, with the usual triage. */
export function TopicScreen(): ReactNode {
  const { t } = useTranslation();
  const { id = '' } = usePathParams();
  const { data: topic } = useQuery({ queryKey: [TOPIC_CHANGES, 'topic', id], queryFn: () => fetchTopic(id) });
  const refresh = useEffectEvent(useListRefresh());
  // New stories are appended, so refreshing at once moves no row.
  useEffect(() => void refresh(), [topic?.storyCount]);

  const header = topic && (
    <div className="topic-header">
      <TopicFigures topic={topic} />
      <h2 dir="auto">{getHeadline(t, topic.lead)}</h2>
      <TopicTimeline topic={topic} />
    </div>
  );
  return (
    <StoryPanes
      title={t('topics.topic')}
      actions={topic && <TopicActions topic={topic} />}
      filters={header}
      empty={
        <EmptyState
          icon={TrendingUp}
          title={t('topics.gone')}
          actions={<LinkButton to="/topics">{t('topics.top')}</LinkButton>}
        >
          {t('topics.goneHint')}
        </EmptyState>
      }
      listKey={['topic', id]}
      fetchPage={async () => ({ stories: (await fetchTopic(id))?.stories ?? [], next: null, asOf: 0 })}
    />
  );
}
