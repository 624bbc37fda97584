import type { LucideIcon } from 'lucide-react';

/** In the order of the palette and the shortcut sheet. */
export const COMMAND_GROUPS = ['verdict', 'item', 'screen', 'list', 'go', 'general'] as const;

/** A user action. One object defines its shortcut, its button and its entries in the palette and the shortcut sheet. */
export interface Command {
  /** Of two mounted commands with one id or key, the one mounted later wins. */
  id: string;
  label: string;
  group: (typeof COMMAND_GROUPS)[number];
  icon?: LucideIcon;
  /** In tinykeys' notation: `j`, `?`, `Shift+a`, `$mod+k`, `g n`. The first is the one shown. */
  keys?: string[];
  /** Runs again while its key is held. */
  repeats?: boolean;
  /** Whether the shortcut also works while a text field has the focus. */
  whileTyping?: boolean;
  /** On the shortcut sheet but not in the palette, like moving the selection. */
  keyOnly?: boolean;
  disabled?: boolean;
  run: () => void;
}
