import { Building2, MailWarning } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { EventCommands, StoryCommands } from './ItemCommands.tsx';
import { EventCorrections, StoryCorrections } from './requests/Corrections.tsx';
import { useOpenRequests } from './requests/queries.ts';
import { RequestsBanner } from './requests/RequestsBanner.tsx';
import './publishers.css';

const PublishersScreen = createLazyComponent(() => import('./PublishersScreen.tsx'), 'PublishersScreen');
const RequestsScreen = createLazyComponent(() => import('./requests/RequestsScreen.tsx'), 'RequestsScreen');

export const publishers: Feature = {
  routes: {
    '/publishers': PublishersScreen,
    '/publishers/$site': createLazyComponent(() => import('./page/PublisherScreen.tsx'), 'PublisherScreen'),
    '/requests': RequestsScreen,
    '/requests/$id': createLazyComponent(() => import('./requests/RequestScreen.tsx'), 'RequestScreen'),
  },
  navItems: [
    {
      to: '/publishers',
      label: (t) => t('publishers.title'),
      icon: Building2,
      keys: 'g p',
      group: 'manage',
      order: 20,
    },
    {
      to: '/requests',
      label: (t) => t('requests.title'),
      icon: MailWarning,
      keys: 'g r',
      group: 'manage',
      order: 30,
      useCount: () => useOpenRequests().data?.length,
      tone: 'warn',
    },
  ],
  slots: {
    Banner: RequestsBanner,
    StoryActions: StoryCommands,
    StoryNotice: StoryCorrections,
    EventActions: EventCommands,
    EventNotice: EventCorrections,
  },
};
