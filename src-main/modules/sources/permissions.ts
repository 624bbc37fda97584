import type { AppContext } from '../../app-context.ts';
import type { User } from '../../shared/user.ts';
import type { SourceEdit, SourceInput } from './model/source.ts';
import { getSource } from './queries/sources.ts';

// Journalists manage sources, unless a module's hook requires a higher role for a change.

export function assertMayCreateSource({ db, sourceHooks }: AppContext, user: User, input: SourceInput): void {
  for (const hooks of sourceHooks) hooks.assertMayCreate?.(db, user, input);
}

export function assertMayEdit(
  { db, sourceHooks }: AppContext,
  user: User,
  id: number,
  edit: SourceEdit,
): void {
  const source = getSource(db, id);
  for (const hooks of sourceHooks) hooks.assertMayEdit?.(db, user, source, edit);
}

export function assertMayRemoveOrRestore({ db, sourceHooks }: AppContext, user: User, id: number): void {
  for (const hooks of sourceHooks) hooks.assertMayRemoveOrRestore?.(db, user, id);
}
