import { useQuery } from '@tanstack/react-query';
import { Newspaper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  MAX_LISTED_TOPICS,
  TOPIC_ORDERS,
  type TopicOrder,
  type TopicSummary,
  type TopicView,
} from '../../../src-main/modules/topics/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Page } from '../../ui/layout.tsx';
import { useListCommands } from '../../ui/listCommands.ts';
import { usePreference } from '../../ui/preferences.ts';
import { useListSelection } from '../../ui/selection.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { OwnSourcesDialog } from './own-sources.tsx';
import { TOPIC_CHANGES, useOwnSourceIds, useTopicView } from './queries.ts';
import { TopicTeaser } from './TopicTeaser.tsx';
import { TOPIC_VIEW_ICONS } from './TopicViews.tsx';
import './front-page.css';

/** Fills the rows of the three-column layout. */
const PAGE_SIZE = 24;

const getTopicId = ({ id }: TopicSummary): number => id;

function FrontPage({ topics }: { topics: TopicSummary[] }): ReactNode {
  const selection = useListSelection(topics, getTopicId);
  useListCommands(selection, false);
  return (
    <div className="topic-front-page">
      <ol>
        {topics.map((topic) => (
          <TopicTeaser
            key={topic.id}
            topic={topic}
            isCurrent={topic === selection.current}
            onFocus={() => selection.select(topic.id)}
          />
        ))}
      </ol>
    </div>
  );
}

function TopicList({ view, order }: { view: TopicView; order: TopicOrder }): ReactNode {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const page = useQuery({
    queryKey: [TOPIC_CHANGES, 'topic-page', view, order, limit],
    queryFn: () => fetchJson(api.topics.$get({ query: { view, order, limit: String(limit) } })),
    placeholderData: (previousPage) => previousPage,
  });
  return (
    <Loaded query={page}>
      {({ topics, totalCount }) =>
        topics.length === 0 ? (
          <EmptyState icon={TOPIC_VIEW_ICONS[view]} title={t(`topics.${view}Empty`)}>
            {t(`topics.${view}EmptyHint`)}
          </EmptyState>
        ) : (
          <>
            <FrontPage topics={topics} />
            {limit < Math.min(totalCount, MAX_LISTED_TOPICS) && (
              <div className="cluster">
                <Button onPress={() => setLimit(Math.min(limit + PAGE_SIZE, MAX_LISTED_TOPICS))}>
                  {t('common.showMore')}
                </Button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}

export function TopicsScreen(): ReactNode {
  const { t } = useTranslation();
  const view = useTopicView();
  const [order, setOrder] = usePreference('topicOrder', TOPIC_ORDERS);
  const ownSourceIds = useOwnSourceIds();
  const isEditor = useHasRole('editor');
  const [isDialogOpen, setDialogOpen] = useState(false);

  const needsOwnSources = view === 'uncovered' && ownSourceIds.data?.length === 0;
  const ownSourcesButton = isEditor && view === 'uncovered' && (
    <Button
      variant={needsOwnSources ? 'primary' : 'plain'}
      icon={Newspaper}
      onPress={() => setDialogOpen(true)}
    >
      {t('topics.ownSources')}
    </Button>
  );
  const actions = !needsOwnSources && (
    <>
      {ownSourcesButton}
      <Segmented
        label={t('topics.order')}
        hideLabel
        options={TOPIC_ORDERS.map((id) => ({ id, label: t(`topics.${id}Order`) }))}
        value={order}
        onChange={setOrder}
      />
    </>
  );
  return (
    <Page title={t(`topics.${view}`)} intro={t(`topics.${view}Intro`)} actions={actions}>
      <Loaded query={ownSourceIds}>
        {() =>
          needsOwnSources ? (
            <EmptyState icon={Newspaper} title={t('topics.noOwnSources')} actions={ownSourcesButton}>
              {t(isEditor ? 'topics.noOwnSourcesHint' : 'topics.noOwnSourcesJournalistHint')}
            </EmptyState>
          ) : (
            <TopicList key={view} view={view} order={order} />
          )
        }
      </Loaded>
      {isDialogOpen && <OwnSourcesDialog onClose={() => setDialogOpen(false)} />}
    </Page>
  );
}
