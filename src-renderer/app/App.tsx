import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { accessQuery } from '../api/access.ts';
import { createQueryClient } from './query-client.ts';
import { settingsQuery } from '../api/settings.ts';
import { FeaturesContext, WrappedApp } from '../ui/feature.tsx';
import { CommandProvider } from './CommandProvider.tsx';
import { LocaleSettingsProvider } from './LocaleSettingsProvider.tsx';
import { DiscardGuardProvider } from './DiscardGuardProvider.tsx';
import { features } from './features.ts';
import { FeedbackProvider } from './FeedbackProvider.tsx';
import { createAppRouter } from './router.tsx';

/** Prefetches the session and the settings, so that they load during the first render. */
function createPrefetchedQueryClient(): QueryClient {
  const queryClient = createQueryClient();
  void queryClient.prefetchQuery(accessQuery);
  void queryClient.prefetchQuery(settingsQuery);
  return queryClient;
}

export function App(): ReactNode {
  const [queryClient] = useState(createPrefetchedQueryClient);
  const [router] = useState(() => createAppRouter(features));
  return (
    <QueryClientProvider client={queryClient}>
      <FeaturesContext value={features}>
        <LocaleSettingsProvider>
          <CommandProvider>
            <FeedbackProvider>
              <DiscardGuardProvider history={router.history}>
                <WrappedApp>
                  <RouterProvider router={router} />
                </WrappedApp>
              </DiscardGuardProvider>
            </FeedbackProvider>
          </CommandProvider>
        </LocaleSettingsProvider>
      </FeaturesContext>
    </QueryClientProvider>
  );
}
