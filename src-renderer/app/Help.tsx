import { Command as CommandIcon, Keyboard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../ui/Button.tsx';
import { type Command, COMMAND_GROUPS } from '../ui/commands/command.ts';
import { CommandContext, useCommands } from '../ui/commands/registry.ts';
import { runAfterOverlayClose } from '../ui/painting.ts';
import { useRequiredContext } from '../ui/useRequiredContext.ts';
import { type CommandGroup, Palette } from './Palette.tsx';
import { ShortcutSheet } from './ShortcutSheet.tsx';

function groupCommands(commands: Command[]): CommandGroup[] {
  return COMMAND_GROUPS.map((name) => ({
    name,
    commands: commands.filter(({ group }) => group === name),
  })).filter((group) => group.commands.length > 0);
}

/** The command palette and the shortcut sheet. Both list the commands that are registered when they open. */
export function Help({ hasButtons = true }: { hasButtons?: boolean }): ReactNode {
  const { t } = useTranslation();
  const registry = useRequiredContext(CommandContext);
  const [openView, setOpenView] = useState<{ view: 'palette' | 'sheet'; groups: CommandGroup[] } | null>(
    null,
  );
  const closeView = (): void => setOpenView(null);
  const showView = (view: 'palette' | 'sheet', isListed: (command: Command) => unknown): void =>
    setOpenView({ view, groups: groupCommands(registry.getCommands().filter(isListed)) });

  function runCommand(id: string): void {
    closeView();
    runAfterOverlayClose(() => registry.runCommand(id));
  }

  const palette: Command = {
    id: 'app.palette',
    label: t('app.palette'),
    group: 'general',
    icon: CommandIcon,
    keys: ['$mod+k'],
    whileTyping: true,
    keyOnly: true,
    run: () => showView('palette', ({ keyOnly, disabled }) => !keyOnly && !disabled),
  };
  const sheet: Command = {
    id: 'app.shortcuts',
    label: t('app.shortcuts'),
    group: 'general',
    icon: Keyboard,
    keys: ['?'],
    run: () => showView('sheet', ({ keys }) => keys?.length),
  };
  useCommands([palette, sheet]);

  return (
    <>
      {hasButtons && <CommandButton command={palette} iconOnly />}
      {hasButtons && <CommandButton command={sheet} iconOnly />}
      {openView?.view === 'palette' && (
        <Palette groups={openView.groups} onRun={runCommand} onClose={closeView} />
      )}
      {openView?.view === 'sheet' && <ShortcutSheet groups={openView.groups} onClose={closeView} />}
    </>
  );
}
