import { useLocation } from '@tanstack/react-router';
import { Bell, CircleDashed, type LucideIcon, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TOPIC_VIEWS, type TopicView } from '../../../src-main/modules/topics/model.ts';
import { SidebarLink, SidebarSection } from '../../ui/sidebar.tsx';
import { getTopicViewPath, useTopicView } from './queries.ts';

export const TOPIC_VIEW_ICONS: Record<TopicView, LucideIcon> = {
  top: TrendingUp,
  uncovered: CircleDashed,
  followed: Bell,
};

export function TopicViews(): ReactNode {
  const { t } = useTranslation();
  const currentView = useTopicView();
  const isOnOverview = useLocation({ select: ({ pathname }) => pathname === '/topics' });
  return (
    <SidebarSection title={t('topics.title')}>
      {TOPIC_VIEWS.map((view) => (
        <SidebarLink
          key={view}
          to={getTopicViewPath(view)}
          label={t(view === 'top' ? 'topics.all' : `topics.${view}`)}
          icon={TOPIC_VIEW_ICONS[view]}
          isCurrent={isOnOverview && view === currentView}
        />
      ))}
    </SidebarSection>
  );
}
