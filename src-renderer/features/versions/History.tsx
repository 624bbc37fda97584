import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { StoryHistory, Version, StoryText } from '../../../src-main/modules/versions/model.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Difference } from '../../ui/Difference.tsx';
import { useFormat } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Badge, Loaded, Notice } from '../../ui/states.tsx';

const VERSIONS_PER_PAGE = 5;

const isRequeued = ({ state, marks }: StoryRow): boolean => marks.cameBack && state === 'inbox';

function useHistory(story: StoryRow, enabled: boolean): UseQueryResult<StoryHistory> {
  return useQuery({
    queryKey: ['stories', 'history', story.id],
    queryFn: () => fetchJson(api.stories[':id'].versions.$get(toIdParam(story.id))),
    enabled,
  });
}

export function ChangedBadge({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  if (isRequeued(story)) return <Badge tone="warn">{t('versions.keptAndChanged')}</Badge>;
  return story.marks.changed && <Badge>{t('versions.changed')}</Badge>;
}

/** Renders a diff of the title and summary, or the full text of `after` if `before` is undefined. */
function Change({ before, after }: { before: StoryText | undefined; after: StoryText }): ReactNode {
  return (['title', 'summary'] as const).map((part) => {
    const [oldText, newText] = [before?.[part], after[part]];
    if (newText === null || newText === oldText) return null;
    return (
      <p key={part} className={`versions-${part}`} dir="auto">
        {before ? <Difference before={oldText ?? ''} after={newText} /> : newText}
      </p>
    );
  });
}

export function RequeuedStoryNotice({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const requeuedStory = useHistory(story, isRequeued(story)).data?.comeback;
  if (!isRequeued(story)) return null;
  const kept = requeuedStory?.keptAt && [
    t('versions.keptAt', { time: format.moment(requeuedStory.keptAt) }),
    requeuedStory.keptBy,
  ];
  return (
    <div className="versions-requeued">
      <Notice tone="warn" icon={History}>
        {t('versions.wasRequeued')} {t('versions.untilDecided')}
        {kept && <p className="versions-when">{joinNonEmpty(kept)}</p>}
      </Notice>
      {requeuedStory?.rewrites.map(({ storyId, source, before, after }) => (
        <div key={storyId} className="versions-change">
          <p className="versions-when">
            {source} · {t('versions.changeSeen', { time: format.moment(after.seenAt) })}
          </p>
          <Change before={before} after={after} />
          {before.title === after.title && before.summary === after.summary && (
            <p>{t('versions.changedBack')}</p>
          )}
        </div>
      ))}
    </div>
  );
}

function VersionList({ versions }: { versions: Version[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [visibleCount, setVisibleCount] = useState(VERSIONS_PER_PAGE);
  const newestFirst = versions.toReversed();
  return (
    <>
      <ol className="versions-list">
        {newestFirst.slice(0, visibleCount).map((version, index) => {
          const before = newestFirst[index + 1];
          const time = format.dateTime(version.seenAt);
          return (
            <li key={versions.length - index} className="versions-change">
              <p className="versions-when">
                {t(before ? 'versions.changeSeen' : 'versions.firstSeen', { time })}
              </p>
              <Change before={before} after={version} />
            </li>
          );
        })}
      </ol>
      {versions.length > visibleCount && (
        <div>
          <Button onPress={() => setVisibleCount(visibleCount + VERSIONS_PER_PAGE)}>
            {t('common.showMore')}
          </Button>
        </div>
      )}
    </>
  );
}

export function HistoryPanel({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const query = useHistory(story, story.marks.changed);
  // `RequeuedStoryNotice` already shows the change; the panel is omitted if it is the only one.
  const isShownInNotice =
    isRequeued(story) &&
    !!query.data?.comeback?.rewrites.some(({ storyId }) => storyId === story.id) &&
    query.data.versions.length === 2;
  if (!story.marks.changed || isShownInNotice) return null;
  return (
    <Section title={t('versions.title')}>
      <Loaded query={query}>{({ versions }) => <VersionList versions={versions} />}</Loaded>
    </Section>
  );
}
