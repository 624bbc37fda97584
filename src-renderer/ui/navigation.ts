import { useParams, useRouter, useSearch } from '@tanstack/react-router';
import { useCallback } from 'react';

type Params = Record<string, string | undefined>;
type NewParams = Record<string, string | number | null | undefined>;

/** `buildPath('/news', { folder: 'Sport' })` returns `/news?folder=Sport`. Empty values are omitted. */
export function buildPath(path: string, params: NewParams): string {
  const definedEntries = Object.entries(params).filter(([, value]) => (value ?? '') !== '');
  const query = new URLSearchParams(definedEntries.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** Returns a function that navigates to a path. For a link, use React Aria's `Link` with an `href`, or `LinkButton`. */
export function useNavigateTo(): (to: string, options?: { replace?: boolean }) => void {
  const { history } = useRouter();
  return useCallback((to, options) => (options?.replace ? history.replace(to) : history.push(to)), [history]);
}

/** The `$name` parts of the route's path. */
export function usePathParams(): Params {
  return useParams({ strict: false });
}

/** Returns the URL's query parameters and a setter that merges changes and replaces the current history entry. */
export function useQueryParams(): [Params, (changes: NewParams) => void] {
  const { history } = useRouter();
  const params: Params = useSearch({ strict: false });
  const updateParams = useCallback(
    (changes: NewParams) => {
      const { pathname, search } = history.location;
      const path = buildPath(pathname, { ...Object.fromEntries(new URLSearchParams(search)), ...changes });
      // Replacing the entry would discard its state.
      if (path !== pathname + search) history.replace(path);
    },
    [history],
  );
  return [params, updateParams];
}

/** Moves the focus to `pane`. */
export function focusPane(pane: 'main' | 'detail'): void {
  document.querySelector<HTMLElement>(`[data-pane=${pane}]`)?.focus();
}

/** Focuses `pane` unless another element has the focus. */
export function takeIdleFocus(pane: HTMLElement | null): void {
  if (document.activeElement === document.body) pane?.focus({ preventScroll: true });
}
