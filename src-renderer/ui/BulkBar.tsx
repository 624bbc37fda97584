import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton, IconButton } from './Button.tsx';
import type { Command } from './commands/command.ts';
import { takeIdleFocus } from './navigation.ts';
import type { ListSelection } from './selection.ts';
import './BulkBar.css';

/** Toolbar below a list that applies `commands` to all checked rows. Hidden if none is checked. */
export function BulkBar<Item>(props: { selection: ListSelection<Item>; commands: Command[] }): ReactNode {
  const { selection, commands } = props;
  const { t } = useTranslation();
  const isShown = selection.checked.size > 0;
  // Returns the focus to the list if the bar had it when it was hidden.
  useEffect(() => {
    if (!isShown) takeIdleFocus(document.querySelector('[data-pane=main]'));
  }, [isShown]);
  if (!isShown) return null;
  return (
    <section className="bulk-bar" aria-label={t('common.selection')}>
      <output>{t('common.selected', { count: selection.checked.size })}</output>
      <IconButton
        icon={X}
        label={t('common.uncheckAll')}
        keys="Escape"
        onPress={() => selection.setChecked([])}
      />
      <div className="cluster">
        {commands.map((command) => (
          <CommandButton key={command.id} command={{ ...command, icon: undefined }} variant="plain" />
        ))}
      </div>
    </section>
  );
}
