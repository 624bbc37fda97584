import { useQuery } from '@tanstack/react-query';
import { BookOpenText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DocumentStory } from '../../../src-main/modules/documents/model/document.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Difference } from '../../ui/Difference.tsx';
import { useFormat } from '../../ui/format.ts';
import { Loaded, Notice } from '../../ui/states.tsx';
import { DocumentText } from './DocumentText.tsx';
import { useSourceKinds } from '../../api/settings.ts';

function Passages({ passages, omitted }: DocumentStory): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ol className="prose documents-passages">
        {passages.map(({ context, before, after }, index) => (
          <li key={index} dir="auto">
            {context && <p className="soft">{context}</p>}
            <p>
              <Difference before={before} after={after} />
            </p>
          </li>
        ))}
      </ol>
      {omitted > 0 && <p className="soft">{t('documents.omitted', { count: omitted })}</p>}
    </>
  );
}

function Version({ document, story }: { document: DocumentStory; story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { since, passages, gap, current } = document;
  const [isFullTextRequested, setFullTextRequested] = useState(false);
  const showsFullText = isFullTextRequested || passages.length === 0;
  const toggle: Command = {
    id: 'documents.toggleFullText',
    label: t(isFullTextRequested ? 'documents.showChanges' : 'documents.showWhole'),
    group: 'item',
    icon: BookOpenText,
    keys: ['d'],
    disabled: !current || passages.length === 0,
    run: () => setFullTextRequested(!isFullTextRequested),
  };
  useCommands([toggle]);
  const until = format.moment(story.seenAt);

  return (
    <>
      <div className="documents-bar cluster">
        <p className="soft">
          {since === null
            ? t('documents.first', { until })
            : t('documents.changed', { since: format.moment(since), until })}
        </p>
        {!toggle.disabled && <CommandButton command={toggle} />}
      </div>
      {gap && (
        <Notice tone="warn">
          {t(gap === 'scan' ? 'problems.documentScan' : 'problems.documentWithheld')}
        </Notice>
      )}
      {!showsFullText && <Passages {...document} />}
      {showsFullText && current && (
        <>
          <p className="kicker">{t('documents.asOf', { time: format.moment(current.readAt) })}</p>
          <DocumentText text={current.text} />
        </>
      )}
    </>
  );
}

/** Renders the changed passages instead of `children` if the story comes from a watched document. */
export function DocumentBody({ story, children }: { story: StoryRow; children: ReactNode }): ReactNode {
  const isDocument = useSourceKinds()[story.source.kind].content === 'revisions';
  const query = useQuery({
    queryKey: [['stories', 'pages'], 'document', story.id],
    queryFn: () => fetchJson(api.documents[':id'].$get(toIdParam(story.id))),
    enabled: isDocument,
  });
  if (!isDocument) return children;
  return (
    <Loaded query={query}>
      {({ document }) => (document ? <Version {...{ document, story }} /> : children)}
    </Loaded>
  );
}
