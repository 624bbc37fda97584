import type { ReactNode } from 'react';
import { useHasRole } from '../../api/settings.ts';

/** Renders `children` only for editors; journalists have read-only access to events. */
export function EditorsOnly({ children }: { children: ReactNode }): ReactNode {
  return useHasRole('editor') && children;
}
