import { Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail } from '../../../../src-main/modules/events/model/vetting.ts';
import { useHasRole } from '../../../api/settings.ts';
import { CommandButton } from '../../../ui/Button.tsx';
import type { Command } from '../../../ui/commands/command.ts';
import { useCommands } from '../../../ui/commands/registry.ts';
import { RuleDialog } from './RuleDialog.tsx';

export function RuleCommand({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const isEditor = useHasRole('editor');
  const [template, setTemplate] = useState<EventDetail | null>(null);
  const command: Command = {
    id: 'events.makeRule',
    label: t('eventRules.makeRule'),
    group: 'item',
    icon: Workflow,
    keys: ['w'],
    disabled: !isEditor,
    run: () => setTemplate(event),
  };
  useCommands([command]);
  return (
    <>
      {isEditor && <CommandButton command={command} iconOnly />}
      {template && <RuleDialog event={template} onClose={() => setTemplate(null)} />}
    </>
  );
}
