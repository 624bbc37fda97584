import { Outlet } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { RouterProvider as LinkProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useChanges } from '../api/changes.ts';
import { useHasRole, useSettings } from '../api/settings.ts';
import { FirstRun } from '../features/settings/FirstRun.tsx';
import { Slot } from '../ui/feature.tsx';
import { useNavigateTo } from '../ui/navigation.ts';
import { ErrorNotice, Loaded, Loading } from '../ui/states.tsx';
import { useIsNarrow } from '../ui/useIsNarrow.ts';
import { Help } from './Help.tsx';
import { NavigationCommands } from './NavigationCommands.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TabBar } from './TabBar.tsx';
import './Frame.css';

function MainLayout({ pollError }: { pollError: unknown }): ReactNode {
  const { t } = useTranslation();
  const isNarrow = useIsNarrow();
  return (
    <>
      {/* Mounted first, so that a screen's shortcuts override these. */}
      <NavigationCommands />
      <Slot name="Global" props={{}} />
      <div className="frame">
        <aside className="banners" aria-label={t('app.notices')}>
          <ErrorNotice error={pollError} />
          <Slot name="Banner" props={{}} />
        </aside>
        {!isNarrow && <Sidebar actions={<Help />} />}
        <main>
          <Suspense fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </main>
        {isNarrow && <TabBar />}
      </div>
    </>
  );
}

export function Frame(): ReactNode {
  const navigate = useNavigateTo();
  const pollError = useChanges();
  const settings = useSettings();
  const canSetUp = useHasRole('administrator');
  return (
    <LinkProvider navigate={(to) => navigate(to)}>
      <Loaded query={settings}>
        {(response) =>
          canSetUp && !response.settings['desk.setUp'] ? (
            <FirstRun settings={response.settings} />
          ) : (
            <MainLayout pollError={pollError} />
          )
        }
      </Loaded>
    </LinkProvider>
  );
}
