import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { Rule } from '../../../src-main/crawler/model/ledger.ts';
import type { FetchRecord, NotFetchedReason, PageFetch } from '../../../src-main/parsers/model/page.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { CommandButton, LinkButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFormat } from '../../ui/format.ts';
import { Loaded } from '../../ui/states.tsx';
import { useSourceKinds } from '../../api/settings.ts';

const NOT_FETCHED_RULES: Record<NotFetchedReason, Rule> = {
  waiting: 'P4',
  barred: 'P13',
  'has-picture': 'P4',
  'pages-off': 'P4',
  'not-a-page': 'P3',
  'not-queued': 'P4',
  'url-reused': 'P4',
};

interface Line {
  label: string;
  text: string;
  rule: Rule;
  at?: number;
}

function Lines({ record, story }: { record: FetchRecord; story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { bot, person: userFetch, hasPicture } = record;
  const describePageFetch = ({ outcome, problem, rule, at }: PageFetch): Omit<Line, 'label'> => {
    const hasOwnMessage = outcome !== 'failed' && outcome !== 'refused';
    const cause = problem && !hasOwnMessage ? ` ${describeProblem(t, problem)}` : '';
    return { text: t(`articles.visit-${outcome}`) + cause, rule, at };
  };
  const isDocument = useSourceKinds()[story.source.kind].content === 'revisions';
  const feedLine: Line = {
    label: t('articles.listing'),
    text: t(isDocument ? 'articles.fromDocument' : 'articles.fromListing', { source: story.source.title }),
    rule: 'P3',
    at: story.seenAt,
  };
  const pageLines: Line[] = [
    {
      label: t('articles.byBot'),
      ...(typeof bot === 'string'
        ? { text: t(`articles.skip-${bot}`), rule: NOT_FETCHED_RULES[bot] }
        : describePageFetch(bot)),
    },
    {
      label: t('articles.byUser'),
      ...(userFetch ? describePageFetch(userFetch) : { text: t('articles.notOpened'), rule: 'P9' }),
    },
    {
      label: t('articles.image'),
      text: t(hasPicture ? 'articles.imageStored' : 'articles.noImage'),
      rule: 'P6',
    },
  ];

  return (
    <dl className="articles-fetch-record">
      {[feedLine, ...(isDocument ? [] : pageLines)].map(({ label, text, rule, at }) => (
        <div key={label}>
          <dt className="kicker">{label}</dt>
          <dd>{text}</dd>
          <dd className="cluster soft">
            {at !== undefined && <time>{format.moment(at)}</time>}
            {rule.startsWith('P') && <span>{t('articles.promise', { rule })}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function RecordDialog({ story, onClose }: { story: StoryRow; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const record = useQuery({
    queryKey: [['pages', 'sources', 'stories'], 'record', story.id],
    queryFn: () => fetchJson(api.pages[':id'].record.$get(toIdParam(story.id))),
  });
  return (
    <Dialog title={t('articles.record')} onClose={onClose}>
      <Loaded query={record}>{(loaded) => <Lines record={loaded} story={story} />}</Loaded>
      <div className="cluster">
        <LinkButton to={`/publishers/${story.site}`}>
          {t('articles.allRequests', { site: story.site })}
        </LinkButton>
      </div>
    </Dialog>
  );
}

export function FetchRecordButton({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const show: Command = {
    id: 'articles.record',
    label: t('articles.record'),
    group: 'item',
    icon: ScrollText,
    keys: ['i'],
    run: () => setOpen(true),
  };
  useCommands([show]);
  return (
    <>
      <CommandButton command={show} iconOnly />
      {isOpen && <RecordDialog story={story} onClose={() => setOpen(false)} />}
    </>
  );
}
