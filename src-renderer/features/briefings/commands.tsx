import { FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoryFilter } from '../../../src-main/modules/stories/model/story.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { BriefingDialog } from './BriefingDialog.tsx';

function useBriefing(): { command: Command; dialog: ReactNode } {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return {
    command: {
      id: 'briefings.create',
      label: t('briefings.makeBriefing'),
      group: 'general',
      icon: FileDown,
      keys: ['b'],
      run: () => setOpen(true),
    },
    dialog: isOpen && <BriefingDialog onClose={() => setOpen(false)} />,
  };
}

export function BriefingCommand(): ReactNode {
  const { command, dialog } = useBriefing();
  useCommands([command]);
  return dialog;
}

export function BriefingButton({ filter }: { filter: StoryFilter }): ReactNode {
  const { command, dialog } = useBriefing();
  return (
    <>
      <CommandButton command={command} iconOnly={filter.view !== 'kept'} />
      {dialog}
    </>
  );
}
