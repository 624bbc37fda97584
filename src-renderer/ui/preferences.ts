import { useCallback, useSyncExternalStore } from 'react';

function subscribeToStorage(onChange: () => void): () => void {
  window.addEventListener('storage', onChange);
  return () => window.removeEventListener('storage', onChange);
}

/** A per-browser preference in `localStorage`, not a server setting. The first of `values` is the default. */
export function usePreference<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const stored = useSyncExternalStore(subscribeToStorage, () => localStorage.getItem(name));
  const setValue = useCallback(
    (value: Value) => {
      localStorage.setItem(name, value);
      // The browser dispatches `storage` only to other windows.
      window.dispatchEvent(new StorageEvent('storage'));
    },
    [name],
  );
  return [values.find((value) => value === stored) ?? values[0], setValue];
}

export const THEMES = ['system', 'light', 'dark'] as const;
export const ON_OFF = ['on', 'off'] as const;
