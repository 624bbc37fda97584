import {
  type AnyRouter,
  createRootRoute,
  createRoute,
  createRouter,
  redirect,
  type RouteComponent,
} from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../ui/Button.tsx';
import type { Feature } from '../ui/feature.tsx';
import { buildPath } from '../ui/navigation.ts';
import { EmptyState, ErrorState, Loading } from '../ui/states.tsx';
import { Frame } from './Frame.tsx';

const HOME_PATH = '/news';

function NotFound(): ReactNode {
  const { t } = useTranslation();
  const homeButton = <LinkButton to={HOME_PATH}>{t('app.goHome')}</LinkButton>;
  return <EmptyState icon={Compass} title={t('app.notFound')} actions={homeButton} />;
}

export function createAppRouter(features: Feature[]): AnyRouter {
  const root = createRootRoute({ component: Frame });
  const getParentRoute = (): typeof root => root;
  const screens = features
    .flatMap(({ routes }) => Object.entries(routes ?? {}))
    .map(([path, Screen]) => createRoute({ getParentRoute, path, component: Screen as RouteComponent }));
  const indexRoute = createRoute({
    getParentRoute,
    path: '/',
    beforeLoad: () => redirect({ href: HOME_PATH, replace: true }),
  });

  const router = createRouter({
    routeTree: root.addChildren([indexRoute, ...screens]),
    // The router's default reads values as JSON, which would turn a search for "2026" into a number.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch: (params) => buildPath('', params),
    defaultNotFoundComponent: NotFound,
    defaultPendingComponent: () => <Loading />,
    defaultErrorComponent: ({ error, reset }) => <ErrorState error={error} onRetry={reset} />,
  });
  // Sent by the Electron shell. Unlike `history.pushState`, the router's history respects navigation blockers.
  addEventListener('navigate-to', (event) => router.history.push((event as CustomEvent<string>).detail));
  return router;
}
