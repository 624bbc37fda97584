import { matchKeybindingPress, parseKeybinding } from 'tinykeys';
import type { Command } from './command.ts';

const SEQUENCE_TIMEOUT_MS = 1500;
const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'AltGraph', 'Meta']);
const TEXT_FIELD_SELECTOR =
  'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=spinbutton]';
const OVERLAY_SELECTOR = '.modal, .popover, [role=combobox][aria-expanded=true]';
const ACTIVATABLE_SELECTOR = 'button, a[href], summary, input, [role=button], [role=tab], [role=link]';
const ARROW_KEY_SELECTOR = 'input[type=radio], [role=tab], [role=grid], [role=slider], [role=toolbar]';

/**
 * Returns the tinykeys bindings for `press`. German and Spanish layouts need Shift for `/`, French ones for digits and
 * the full stop, so a symbol matches by character with or without Shift, and a digit also by key code.
 */
function getBindingVariants(press: string): string[] {
  if (/^\d$/.test(press)) return [`[Shift]+${press}`, `Digit${press}`];
  return /^[^a-z]$/i.test(press) ? [`[Shift]+${press}`] : [press];
}

function matchesKeyPress(event: KeyboardEvent, press: string | undefined): boolean {
  if (press === undefined) return false;
  return getBindingVariants(press).some((variant) =>
    parseKeybinding(variant).some((parsed) => matchKeybindingPress(event, parsed)),
  );
}

/** Whether the focused control `target` handles the key itself. */
function isKeyHandledByTarget(target: Element, { key }: KeyboardEvent): boolean {
  if (target.closest(OVERLAY_SELECTOR)) return true;
  if (key === ' ' || key === 'Enter') return target.closest(ACTIVATABLE_SELECTOR) !== null;
  return /^(Arrow|Home|End|Page)/.test(key) && target.closest(ARROW_KEY_SELECTOR) !== null;
}

const isCharacterKey = (keys: string): boolean => /^(Shift\+)?\S( |$)/.test(keys);

/** Creates a `keydown` listener that runs the command bound to the pressed key or two-key sequence. */
export function createKeyListener(
  getCommands: () => Command[],
  singleKeys: boolean,
): (event: KeyboardEvent) => void {
  let previous: KeyboardEvent | null = null;

  return (event) => {
    const { target } = event;
    if (!event.key || event.isComposing || MODIFIERS.has(event.key)) return;
    if (!(target instanceof Element) || isKeyHandledByTarget(target, event)) return;

    const isTyping = target.closest(TEXT_FIELD_SELECTOR) !== null;
    const bindings = getCommands()
      .filter((command) => !command.disabled && (!isTyping || command.whileTyping))
      .flatMap((command) => (command.keys ?? []).map((keys) => ({ command, keys, presses: keys.split(' ') })))
      .filter(({ keys }) => !isCharacterKey(keys) || (singleKeys && !isTyping));

    const first = previous && event.timeStamp - previous.timeStamp < SEQUENCE_TIMEOUT_MS ? previous : null;
    const matchedBinding = bindings.findLast(({ presses }) =>
      first
        ? matchesKeyPress(first, presses[0]) && matchesKeyPress(event, presses[1])
        : presses.length === 1 && matchesKeyPress(event, presses[0]),
    );
    const opensSequence = bindings.some(
      ({ presses }) => presses.length > 1 && matchesKeyPress(event, presses[0]),
    );
    previous = !matchedBinding && opensSequence ? event : null;
    if (!matchedBinding) return;

    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || matchedBinding.command.repeats) matchedBinding.command.run();
  };
}
