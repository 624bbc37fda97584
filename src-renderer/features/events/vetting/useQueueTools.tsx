import { Copy, ListFilter, MapPin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasRole } from '../../../api/settings.ts';
import { CommandButton } from '../../../ui/Button.tsx';
import type { Command } from '../../../ui/commands/command.ts';
import { useCommands } from '../../../ui/commands/registry.ts';
import { ActionMenu } from '../../../ui/Menu.tsx';
import { FilterBar } from './FilterBar.tsx';
import { useFilterQuery } from './filters.ts';
import { DuplicatesDialog, VenueSuggestionsDialog } from './SuggestionDialogs.tsx';

/** The filter bar of a queue, and the commands that open it and the suggestions. An active filter is always shown. */
export function useQueueTools(): { buttons: ReactNode; filterBar: ReactNode; dialog: ReactNode } {
  const { t } = useTranslation();
  const canVet = useHasRole('editor');
  const { isFiltered } = useFilterQuery();
  const [showsFilters, setShowsFilters] = useState(isFiltered);
  const [openDialog, setOpenDialog] = useState<'duplicates' | 'venues' | null>(null);
  const toggleFilters: Command = {
    id: 'events.filter',
    label: t('events.filters'),
    group: 'screen',
    icon: ListFilter,
    keys: ['f'],
    run: () => setShowsFilters(!showsFilters),
  };
  const suggestionCommands = (['duplicates', 'venues'] as const).map((name): Command => ({
    id: `events.${name}Suggestions`,
    label: t(`events.${name}Suggested`),
    group: 'screen',
    icon: name === 'venues' ? MapPin : Copy,
    disabled: !canVet,
    run: () => setOpenDialog(name),
  }));
  useCommands([toggleFilters, ...suggestionCommands]);
  const SuggestionsDialog = openDialog === 'venues' ? VenueSuggestionsDialog : DuplicatesDialog;
  return {
    buttons: (
      <>
        <CommandButton command={toggleFilters} iconOnly />
        <ActionMenu label={t('events.suggestions')} actions={suggestionCommands} icon={Copy} />
      </>
    ),
    filterBar: (showsFilters || isFiltered) && <FilterBar />,
    dialog: openDialog && <SuggestionsDialog onClose={() => setOpenDialog(null)} />,
  };
}
