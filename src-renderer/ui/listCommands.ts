import { useTranslation } from 'react-i18next';
import type { Command } from './commands/command.ts';
import { useCommands } from './commands/registry.ts';
import type { ListSelection } from './selection.ts';

/** The keys that every list shares. They work from any pane. */
export function useListCommands<Item>(
  selection: ListSelection<Item>,
  bulk: boolean,
  onSelectAll?: () => void,
): void {
  const { t } = useTranslation();
  const { items, getKey, current, index, checked } = selection;
  const createMoveCommand = (
    id: 'next' | 'previous' | 'extendDown' | 'extendUp',
    keys: string[],
    offset: number,
  ): Command => ({
    id: `list.${id}`,
    label: t(`common.${id}`),
    group: 'list',
    keys,
    repeats: true,
    keyOnly: true,
    run: () => selection.moveTo(index + offset, id.startsWith('extend')),
  });
  const bulkCommands: Command[] = [
    {
      id: 'list.toggleChecked',
      label: t('common.toggleChecked'),
      group: 'list',
      keys: ['x'],
      disabled: current === undefined,
      run: () => current !== undefined && selection.toggle(getKey(current)),
    },
    createMoveCommand('extendDown', ['Shift+ArrowDown', 'Shift+j'], 1),
    createMoveCommand('extendUp', ['Shift+ArrowUp', 'Shift+k'], -1),
    {
      id: 'list.checkAll',
      label: t('common.checkAll'),
      group: 'list',
      keys: ['$mod+a'],
      run: onSelectAll ?? (() => selection.setChecked(items.map(getKey))),
    },
    {
      id: 'list.uncheckAll',
      label: t('common.uncheckAll'),
      group: 'list',
      keys: ['Escape'],
      disabled: checked.size === 0,
      run: () => selection.setChecked([]),
    },
  ];
  useCommands([
    createMoveCommand('next', ['j'], 1),
    createMoveCommand('previous', ['k'], -1),
    ...(bulk ? bulkCommands : []),
  ]);
}
