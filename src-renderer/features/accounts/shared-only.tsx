import type { FunctionComponent } from 'react';
import { useIsShared } from './access.ts';

/** Wraps `Component` so that it renders, and sends account requests, only on a shared installation. */
export function withSharedOnly<Props extends object>(
  Component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return function SharedOnly(props: Props) {
    return useIsShared() ? <Component {...props} /> : null;
  };
}
