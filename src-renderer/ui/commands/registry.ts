import { createContext, type RefObject, useLayoutEffect } from 'react';
import { useRequiredContext } from '../useRequiredContext.ts';
import { useLatest } from '../useLatest.ts';
import type { Command } from './command.ts';

/** The commands of every mounted component. It is read on a key press, so a change renders nothing. */
export class CommandRegistry {
  readonly #lists = new Set<RefObject<Command[]>>();

  registerCommands(list: RefObject<Command[]>): () => void {
    this.#lists.add(list);
    return () => this.#lists.delete(list);
  }

  /** In the order of mounting. */
  getCommands(): Command[] {
    const commands = [...this.#lists].flatMap((list) => list.current);
    return [...new Map(commands.map((command) => [command.id, command])).values()];
  }

  /** Does nothing if the command `id` is unregistered or disabled. */
  runCommand(id: string): void {
    const command = this.getCommands().find((each) => each.id === id);
    if (command && !command.disabled) command.run();
  }
}

export const CommandContext = createContext<CommandRegistry | null>(null);

/** Registers `commands` while the calling component is mounted. They need not be memoized. */
export function useCommands(commands: Command[]): void {
  const registry = useRequiredContext(CommandContext);
  const latest = useLatest(commands);
  useLayoutEffect(() => registry.registerCommands(latest), [registry, latest]);
}
