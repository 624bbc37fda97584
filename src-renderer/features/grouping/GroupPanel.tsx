import { useMutation, useQuery } from '@tanstack/react-query';
import { Layers, Split } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { getFirstKnownTime, type StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { MINUTE } from '../../../src-main/shared/units.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useListRefresh } from '../stories/useStoryList.ts';
import { Button } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { ExternalLink } from '../../ui/external.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Badge, Loaded } from '../../ui/states.tsx';
import './grouping.css';

const groupApi = api.groups[':id'];

export function CopiesBadge({ story: { copies } }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  if (copies === 0) return null;
  const label = t('search.copies', { count: copies });
  return (
    <span className="grouping-badge" role="img" aria-label={label} title={label}>
      <Layers aria-hidden />+{copies}
    </span>
  );
}

function useSplit(): (story: StoryRow) => void {
  const { t } = useTranslation();
  const { showUndoable } = useFeedback();
  const refresh = useListRefresh();
  return useMutation({
    mutationFn: async ({ id, source }: StoryRow) => {
      const { undo } = await fetchJson(groupApi.split.$post(toIdParam(id)));
      await refresh();
      const message = t('search.splitDone', { source: source.title });
      showUndoable({ message, undo, onUndo: (request) => request.then(refresh) });
    },
  }).mutate;
}

function Delay({ story, first }: { story: StoryRow; first: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (story === first) return <Badge tone="accent">{t('search.first')}</Badge>;
  if (story.publishedAt === null) return t('search.undated');
  const minutes = Math.round((getFirstKnownTime(story) - getFirstKnownTime(first)) / MINUTE);
  return minutes === 0
    ? t('search.sameTime')
    : t('search.later', { delay: format.duration(minutes * MINUTE) });
}

function Copies({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const splitStory = useSplit();
  const list = useRef<HTMLOListElement>(null);
  const copies = useQuery({
    queryKey: [['stories', 'exclusions'], 'group', id],
    queryFn: async () => (await fetchJson(groupApi.$get(toIdParam(id)))).stories,
  });
  const focusFirstLink = (): void => list.current?.querySelector('a')?.focus();
  useCommands([
    {
      id: 'story.copies',
      label: t('search.whoFirst'),
      group: 'item',
      icon: Layers,
      keys: ['o'],
      run: focusFirstLink,
    },
  ]);

  return (
    <Section title={t('search.whoFirst')} hint={t('search.groupHint')}>
      <Loaded query={copies}>
        {(stories) => (
          <ol className="grouping-copies" ref={list}>
            {stories.map((story) => (
              <li key={story.id}>
                <p className="cluster soft">
                  <strong>{story.source.title}</strong>
                  <time>{format.moment(getFirstKnownTime(story))}</time>
                  <Delay story={story} first={stories[0] ?? story} />
                </p>
                <p className="grouping-headline" dir="auto">
                  <ExternalLink href={story.link}>{story.title ?? story.site}</ExternalLink>
                </p>
                <Button
                  variant="quiet"
                  icon={Split}
                  aria-label={t('search.splitOne', { source: story.source.title })}
                  onPress={() => splitStory(story)}
                >
                  {t('search.split')}
                </Button>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Section>
  );
}

export function GroupPanel({ story }: { story: StoryRow }): ReactNode {
  return story.copies > 0 && <Copies id={story.id} />;
}
