import { Ellipsis, type LucideIcon } from 'lucide-react';
import { createContext, memo, type ReactNode, use } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { IconButton } from './Button.tsx';
import type { Command } from './commands/command.ts';
import { Keys } from './commands/Keys.tsx';
import './Menu.css';

export type MenuAction = Omit<Command, 'group'>;

export function ActionItem({ action }: { action: MenuAction }): ReactNode {
  const { id, label, icon: Icon, keys, disabled } = action;
  return (
    <MenuItem id={id} className="menu-item" textValue={label} isDisabled={disabled}>
      {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
      <span className="truncate">{label}</span>
      {keys?.[0] && <Keys keys={keys[0]} decorative />}
    </MenuItem>
  );
}

interface ActionMenuProps {
  label: string;
  actions: MenuAction[];
  /** Icon of the trigger button; defaults to an ellipsis. */
  icon?: LucideIcon;
  keys?: string;
  /** Custom trigger button. */
  children?: ReactNode;
}

/** Actions are recreated on every key press. Passing them by context re-renders only an open menu. */
const ActionsContext = createContext<MenuAction[]>([]);

function Actions(): ReactNode {
  const actions = use(ActionsContext);
  return (
    <Menu className="menu" onAction={(key) => actions.find(({ id }) => id === key)?.run()}>
      {actions.map((action) => (
        <ActionItem key={action.id} action={action} />
      ))}
    </Menu>
  );
}

const Trigger = memo(function Trigger({
  label,
  icon = Ellipsis,
  keys,
  children,
}: Omit<ActionMenuProps, 'actions'>): ReactNode {
  return (
    <MenuTrigger>
      {children ?? <IconButton {...{ icon, label, keys }} />}
      <Popover className="popover" placement="bottom end" offset={4}>
        <Actions />
      </Popover>
    </MenuTrigger>
  );
});

export function ActionMenu({ actions, ...trigger }: ActionMenuProps): ReactNode {
  return (
    <ActionsContext value={actions}>
      <Trigger {...trigger} />
    </ActionsContext>
  );
}
