import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Page } from '../../ui/layout.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { ExcludeDialog } from './ExcludeDialog.tsx';
import { ExclusionsTab } from './ExclusionsTab.tsx';
import { SitesTable } from './SitesTable.tsx';
import { useExclusions } from './useExclusions.ts';

export function PublishersScreen(): ReactNode {
  const { t } = useTranslation();
  const { excludeScope } = useExclusions();
  const [{ tab }, setParams] = useQueryParams();
  const [isExcluding, setExcluding] = useState(false);
  const command: Command = {
    id: 'publishers.exclude',
    label: t('publishers.excludeCommand'),
    group: 'screen',
    icon: Ban,
    keys: ['e'],
    run: () => setExcluding(true),
  };
  useCommands([command]);
  return (
    <Page
      title={t('publishers.title')}
      intro={t('publishers.intro')}
      actions={<CommandButton command={command} variant="plain" />}
    >
      <Tabs
        label={t('publishers.title')}
        value={tab === 'exclusions' ? tab : 'sites'}
        onChange={(id) => setParams({ tab: id })}
        tabs={[
          { id: 'sites', label: t('publishers.sites'), content: <SitesTable /> },
          { id: 'exclusions', label: t('publishers.exclusions'), content: <ExclusionsTab /> },
        ]}
      />
      {isExcluding && <ExcludeDialog onExclude={excludeScope} onClose={() => setExcluding(false)} />}
    </Page>
  );
}
