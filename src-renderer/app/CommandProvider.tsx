import { type ReactNode, useEffect, useState } from 'react';
import { createKeyListener } from '../ui/commands/keyboard.ts';
import { CommandContext, CommandRegistry } from '../ui/commands/registry.ts';
import { ON_OFF, usePreference } from '../ui/preferences.ts';

export function CommandProvider({ children }: { children: ReactNode }): ReactNode {
  const [registry] = useState(() => new CommandRegistry());
  const [singleKeys] = usePreference('singleKeys', ON_OFF);

  useEffect(() => {
    const listener = createKeyListener(() => registry.getCommands(), singleKeys === 'on');
    // Uses the capture phase, because React Aria's controls stop the propagation of key events.
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, [registry, singleKeys]);

  return <CommandContext value={registry}>{children}</CommandContext>;
}
