import { useQuery } from '@tanstack/react-query';
import { BookOpenText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { ReaderView } from '../../../src-main/parsers/model/page.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { ExternalLink, PublisherImage } from '../../ui/external.tsx';
import { ErrorNotice, Notice } from '../../ui/states.tsx';
import { useSourceKinds } from '../../api/settings.ts';

import './articles.css';

/** Number of leading standfirst characters that are searched for in the text, to avoid showing it twice. */
const STANDFIRST_PREFIX_LENGTH = 40;

function FullText({
  article,
  story,
}: {
  article: NonNullable<ReaderView['article']>;
  story: StoryRow;
}): ReactNode {
  const { t } = useTranslation();
  const { title, standfirst, text, html, image, language } = article;
  return (
    <>
      <PublisherImage src={image ?? story.image} className="articles-image" />
      <div className="prose articles-text" lang={language ?? undefined} dir="auto">
        {!story.title && title && <h3>{title}</h3>}
        {standfirst && !text.includes(standfirst.slice(0, STANDFIRST_PREFIX_LENGTH)) && (
          <p className="articles-standfirst">{standfirst}</p>
        )}
        {/* Sanitised with an allow-list by the page parser; the content security policy is the second layer of defence. */}
        <div dangerouslySetInnerHTML={{ __html: html }} />
      </div>
      <p className="articles-footer soft">
        {t('articles.notStored')}{' '}
        <ExternalLink href={story.link}>{t('articles.original', { site: story.site })}</ExternalLink>
      </p>
    </>
  );
}

/** Renders `children` (the summary) or, on command, the page's full text. */
export function ArticleBody({ story, children }: { story: StoryRow; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);

  // No topic invalidates this query, and the text is evicted on unmount (P9).
  const { data, error, isFetching } = useQuery({
    queryKey: [[], 'reader', story.id, isOpen],
    queryFn: () => fetchJson(api.pages[':id'].read.$post(toIdParam(story.id))),
    enabled: isOpen,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  const sourceKinds = useSourceKinds();
  const hasPage = story.url !== null && sourceKinds[story.source.kind].content !== 'revisions';
  const read: Command = {
    id: 'articles.open',
    label: t(data?.article ? 'articles.close' : 'articles.open'),
    group: 'item',
    icon: BookOpenText,
    keys: ['d'],
    disabled: !hasPage,
    run: () => setOpen(!isOpen),
  };
  useCommands([read]);
  if (!hasPage) return children;

  return (
    <>
      <div className="articles-bar cluster">
        <CommandButton command={read} />
        <output className="soft">{isFetching && t('articles.requesting', { site: story.site })}</output>
      </div>
      <ErrorNotice error={error} />
      {data?.problem && (
        <Notice tone="warn">
          <span role="alert">{describeProblem(t, data.problem)}</span>{' '}
          <ExternalLink href={story.link}>{t('articles.original', { site: story.site })}</ExternalLink>
        </Notice>
      )}
      {data?.article ? <FullText article={data.article} story={story} /> : children}
    </>
  );
}
