import { Download, Plus, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { useSourcesExport } from './actions.ts';

export function SourceCommands(): null {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const exportSources = useSourcesExport();
  const group = 'general';
  useCommands([
    {
      id: 'sources.add',
      label: t('sources.add'),
      group,
      icon: Plus,
      keys: ['a'],
      run: () => navigate('/sources/add'),
    },
    {
      id: 'sources.import',
      label: t('sources.import'),
      group,
      icon: Upload,
      run: () => navigate('/sources/import'),
    },
    { id: 'sources.export', label: t('sources.export'), group, icon: Download, run: exportSources },
  ]);
  return null;
}
