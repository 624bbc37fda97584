import { lazyRouteComponent } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { delay } from './delay.ts';

const IDLE_MS = { betweenLoads: 30, afterTyping: 1000 };

/** The router waits for `preload` before it changes the screen. */
type LazyComponent<Props> = ((props: Props) => ReactNode) & { preload: () => Promise<void> };

const preloaders: (() => Promise<void>)[] = [];

/** Lazy-loads export `name` of a module that the inbox does not need, to keep its code out of the start-up bundle. */
export function createLazyComponent<
  Name extends string,
  Module extends Record<Name, (props: never) => ReactNode>,
>(
  importer: () => Promise<Module>,
  name: Name,
): LazyComponent<Module[Name] extends (props: infer Props) => ReactNode ? Props : never> {
  const Component = lazyRouteComponent(importer as () => Promise<never>, name as never);
  const preload = async (): Promise<void> => Component.preload?.();
  preloaders.push(preload);
  const SuspendedComponent = (props: unknown): ReactNode => (
    <Suspense>
      <Component {...(props as object)} />
    </Suspense>
  );
  return Object.assign(SuspendedComponent, { preload });
}

/**
 * Preloads the lazy components sequentially while the keyboard is idle, so that neither input nor later navigation is
 * delayed.
 */
export async function preloadLazyComponents(): Promise<void> {
  let resumeAt = performance.now() + IDLE_MS.afterTyping;
  const postponeLoading = (): void => void (resumeAt = performance.now() + IDLE_MS.afterTyping);
  addEventListener('keydown', postponeLoading, true);
  for (const load of preloaders) {
    do await delay(IDLE_MS.betweenLoads);
    while (performance.now() < resumeAt);
    await load();
  }
  removeEventListener('keydown', postponeLoading, true);
}
