import { useRouter } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';
import type { Command } from '../ui/commands/command.ts';
import { useCommands } from '../ui/commands/registry.ts';
import { focusPane, useNavigateTo } from '../ui/navigation.ts';
import { useNavItems } from './nav-items.ts';

/** Moves the focus by `offset` panes: -1 is left, 1 is right. */
function changePane(offset: number): void {
  const currentLink = [...document.querySelectorAll<HTMLElement>('.sidebar [aria-current=page]')].at(-1);
  const panes = [currentLink, ...document.querySelectorAll<HTMLElement>('[data-pane]')];
  const focused = document.activeElement;
  const paneIndex = focused?.closest('.sidebar') ? 0 : focused?.closest('.detail-pane') ? 2 : 1;
  panes[paneIndex + offset]?.focus();
}

export function NavigationCommands(): null {
  const { t } = useTranslation();
  const { history } = useRouter();
  const navigate = useNavigateTo();

  /** Moves the focus from a field or the detail pane to the list; otherwise navigates back. */
  function goBack(): void {
    if (document.activeElement?.closest('input, textarea, .detail-pane')) focusPane('main');
    else if (history.canGoBack()) history.back();
  }

  const navCommands = useNavItems().map(({ to, label, icon, keys }): Command => ({
    id: `go.${to}`,
    label: label(t),
    group: 'go',
    icon,
    keys: keys ? [keys] : [],
    run: () => {
      focusPane('main');
      navigate(to);
    },
  }));
  const commandDefaults = { group: 'general', keyOnly: true } as const;
  useCommands([
    ...navCommands,
    {
      ...commandDefaults,
      id: 'app.focusLeftPane',
      label: t('app.paneLeft'),
      keys: ['ArrowLeft'],
      run: () => changePane(-1),
    },
    {
      ...commandDefaults,
      id: 'app.focusRightPane',
      label: t('app.paneRight'),
      keys: ['ArrowRight'],
      run: () => changePane(1),
    },
    {
      ...commandDefaults,
      id: 'app.back',
      label: t('common.back'),
      keys: ['Escape'],
      whileTyping: true,
      run: goBack,
    },
  ]);
  return null;
}
