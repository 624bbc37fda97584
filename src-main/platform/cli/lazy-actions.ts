import type { Command } from 'commander';
import { withAppContext, type Session } from './session.ts';

type Action = (session: Session, ...args: unknown[]) => Promise<void> | void;

/**
 * Returns a factory for commander actions. `loadActions` is called only when one of them runs, and the named export
 * receives the session followed by the command's arguments and options.
 */
export function bindLazyActions<Actions>(
  loadActions: () => Promise<Actions>,
): (name: keyof Actions) => (...commandArgs: unknown[]) => Promise<void> {
  return (name) =>
    (...commandArgs) =>
      withAppContext(commandArgs.at(-1) as Command, async (session) =>
        ((await loadActions())[name] as Action)(session, ...commandArgs),
      );
}
