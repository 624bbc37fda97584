import { useSyncExternalStore } from 'react';

/** The stylesheets use the same media query. */
const narrowViewport = matchMedia('(width < 56rem)');

function subscribeToViewport(onChange: () => void): () => void {
  narrowViewport.addEventListener('change', onChange);
  return () => narrowViewport.removeEventListener('change', onChange);
}

/** Whether the viewport is too narrow for the sidebar and two panes, as on a phone. */
export function useIsNarrow(): boolean {
  return useSyncExternalStore(subscribeToViewport, () => narrowViewport.matches);
}
