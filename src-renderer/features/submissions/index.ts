import { MailOpen } from 'lucide-react';
import type { Feature } from '../../ui/feature.tsx';
import { createLazyComponent } from '../../ui/lazy.tsx';
import { useIsShared } from '../accounts/access.ts';
import { useCalendarSubmissions } from './queries.ts';
import { SubmissionNotice } from './SubmissionNotice.tsx';

const CalendarsScreen = createLazyComponent(() => import('./CalendarsScreen.tsx'), 'CalendarsScreen');
const FormTab = createLazyComponent(() => import('./FormTab.tsx'), 'FormTab');

const useCalendarCount = (): number | undefined => useCalendarSubmissions().data?.length;

export const submissions: Feature = {
  routes: { '/submissions': CalendarsScreen },
  navItems: [
    {
      to: '/submissions',
      label: (t) => t('submissions.calendars'),
      icon: MailOpen,
      group: 'work',
      order: 21,
      useShown: () => !!useCalendarCount(),
      useCount: useCalendarCount,
    },
  ],
  settings: [
    {
      id: 'submissions',
      label: (t) => t('submissions.tab'),
      order: 85,
      Content: FormTab,
      useShown: useIsShared,
    },
  ],
  slots: { EventNotice: SubmissionNotice },
};
