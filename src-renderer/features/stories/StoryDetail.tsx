import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { Story, StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { createStoryQuery } from './api.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ExternalLink, PublisherImage } from '../../ui/external.tsx';
import { Slot, WrappedStoryBody } from '../../ui/feature.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { useFormat } from '../../ui/format.ts';
import { HighlightedText } from '../../ui/HighlightedText.tsx';
import { buildPath } from '../../ui/navigation.ts';
import { useAfterPaint } from '../../ui/painting.ts';
import { ErrorNotice } from '../../ui/states.tsx';
import { getHeadline } from './headline.ts';
import { StateBadge } from './StoryLine.tsx';

function VerdictLine({ story: { id, state, verdict } }: { story: Story }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const feedback = useFeedback();
  const deleteNote = useMutation({
    mutationFn: () => fetchJson(api.stories[':id']['verdict-note'].$delete(toIdParam(id))),
    onSuccess: ({ undo }) => feedback.showUndoable({ message: t('annotations.noteRemoved'), undo }),
  });
  if (!verdict) return null;
  const until = verdict.until === null ? null : t('stories.until', { time: format.moment(verdict.until) });
  return (
    <div className="story-verdict">
      <p className="cluster soft">
        <StateBadge state={state} />
        {joinNonEmpty([until, verdict.by, format.moment(verdict.at)])}
      </p>
      {verdict.note && (
        <div className="story-verdict-note">
          <p dir="auto">
            {verdict.noteVerdict === null && <span className="soft">{t('stories.earlierNote')} </span>}
            {verdict.note}
          </p>
          <IconButton
            icon={Trash2}
            label={t('stories.deleteVerdictNote')}
            onPress={() => deleteNote.mutate()}
          />
        </div>
      )}
    </div>
  );
}

/** Renders immediately from `row`; the full summary and the panels load afterwards. Set `key` to the story id. */
export function StoryDetail({ row }: { row: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data: story, error } = useQuery(createStoryQuery(row.id));
  const [hasPanels, setHasPanels] = useState(false);
  // Deferred, so that stories skipped by key repeat neither render nor fetch their panels.
  useAfterPaint(() => setHasPanels(true));
  const paragraphs = (story ? story.summary : row.excerpt)?.split('\n\n') ?? [];
  const lang = story?.language ?? undefined;

  return (
    <>
      <article className="story stack">
        <header>
          <p className="story-attribution">
            <Link className="kicker" href={buildPath('/news', { view: 'all', source: row.source.id })}>
              {row.source.title}
            </Link>
            {story?.author && <span className="truncate">{story.author}</span>}
          </p>
          <h2 className="headline" lang={lang} dir="auto">
            <HighlightedText text={getHeadline(t, row)} />
          </h2>
          <p className="story-dateline">
            <time>
              {row.publishedAt === null
                ? t('stories.firstSeen', { time: format.dateTime(row.seenAt) })
                : format.dateTime(row.publishedAt)}
            </time>
            <ExternalLink href={row.link}>{t('stories.originalAt', { site: row.site })}</ExternalLink>
          </p>
        </header>
        {story && <VerdictLine story={story} />}
        <ErrorNotice error={story ? null : error} />
        <Slot name="StoryNotice" props={{ story: row }} />
        <WrappedStoryBody story={row}>
          {paragraphs.length === 0 && <p className="soft">{t('stories.noSummary')}</p>}
          <div className="prose story-summary" lang={lang}>
            {paragraphs.map((paragraph, index) => (
              <p key={index} dir="auto">
                <HighlightedText text={paragraph} />
              </p>
            ))}
          </div>
          <PublisherImage src={row.image} className="story-image" />
        </WrappedStoryBody>
      </article>
      <Suspense>{hasPanels && <Slot name="StoryPanel" props={{ story: row }} />}</Suspense>
    </>
  );
}
