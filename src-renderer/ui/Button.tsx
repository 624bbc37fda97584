import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode, useCallback } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Link,
  Tooltip,
  TooltipTrigger,
} from 'react-aria-components';
import type { Command } from './commands/command.ts';
import { Keys } from './commands/Keys.tsx';
import { useLatest } from './useLatest.ts';
import './Button.css';

interface ButtonAppearance {
  /** Use at most one `primary` per view. `quiet` has no border, for toolbars and rows. */
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  children?: ReactNode;
}

type ButtonProps = ButtonAppearance & Omit<AriaButtonProps, 'children' | 'className'>;

export function Button({
  variant = 'plain',
  icon: Icon,
  isPending,
  children,
  ...props
}: ButtonProps): ReactNode {
  // React Aria's `isPending` leaves live-region announcements that reference an unmounted button.
  const pendingProps = isPending && ({ type: 'button', onPress: undefined, 'aria-disabled': true } as const);
  return (
    <AriaButton {...props} {...pendingProps} className="button" data-variant={variant}>
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
}

/** A link to another screen that looks like a button. */
export function LinkButton({
  to,
  variant = 'plain',
  icon: Icon,
  children,
}: ButtonAppearance & { to: string }): ReactNode {
  return (
    <Link href={to} className="button" data-variant={variant}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
  keys?: string | undefined;
}

export function IconButton({ label, keys, ...props }: IconButtonProps): ReactNode {
  return (
    <TooltipTrigger delay={400}>
      <Button variant="quiet" aria-label={label} {...props} />
      <Tooltip className="tooltip" offset={6} placement="bottom">
        {label}
        {keys && <Keys keys={keys} />}
      </Tooltip>
    </TooltipTrigger>
  );
}

interface CommandButtonProps {
  command: Command;
  variant?: ButtonAppearance['variant'];
  iconOnly?: boolean;
}

interface CommandButtonViewProps
  extends Pick<Command, 'label' | 'icon' | 'disabled'>, Omit<CommandButtonProps, 'command'> {
  keys: string | undefined;
  onPress: () => void;
}

/** Memoized, because toolbars re-render on every key press and React Aria's buttons are expensive to render. */
const CommandButtonView = memo(function CommandFace(props: CommandButtonViewProps): ReactNode {
  const { label, icon, keys, variant = 'quiet', iconOnly, onPress } = props;
  // A click does not move the focus, so that Space scrolls the story instead of pressing the button again.
  const shared = { variant, isDisabled: props.disabled, preventFocusOnPress: true, onPress };
  if (iconOnly && icon) return <IconButton {...shared} icon={icon} label={label} keys={keys} />;
  return (
    <Button {...shared} icon={icon}>
      {label}
      {keys && <Keys keys={keys} decorative />}
    </Button>
  );
});

/** Shows a command with its key. It does not register it: `useCommands` does. */
export function CommandButton({ command, ...appearance }: CommandButtonProps): ReactNode {
  const { label, icon, keys, disabled } = command;
  const latest = useLatest(command);
  const onPress = useCallback(() => latest.current.run(), [latest]);
  return <CommandButtonView {...{ ...appearance, label, icon, disabled, onPress }} keys={keys?.[0]} />;
}
