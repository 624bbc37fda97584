/* oxlint-disable jsx-a11y/role-has-required-aria-props -- Autocomplete adds `aria-controls`. */
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Command } from '../ui/commands/command.ts';
import { ActionItem } from '../ui/Menu.tsx';
import './Help.css';

export interface CommandGroup {
  name: Command['group'];
  commands: Command[];
}

interface PaletteProps {
  groups: CommandGroup[];
  onRun: (id: string) => void;
  onClose: () => void;
}

export function Palette({ groups, onRun, onClose }: PaletteProps): ReactNode {
  const { t } = useTranslation();
  const matcher = Aria.useFilter({ sensitivity: 'base' });
  const matchesAllTokens = (label: string, inputText: string): boolean =>
    inputText.split(/\s+/).every((token) => matcher.contains(label, token));

  return (
    <Aria.ModalOverlay isOpen isDismissable onOpenChange={onClose} className="modal-overlay">
      <Aria.Modal className="modal">
        <Aria.Dialog className="palette" aria-label={t('app.palette')}>
          <Aria.Autocomplete filter={matchesAllTokens}>
            <Aria.TextField aria-label={t('app.palettePrompt')} autoFocus>
              <Aria.Input role="combobox" aria-expanded placeholder={t('app.palettePrompt')} />
            </Aria.TextField>
            <Aria.Menu
              className="menu"
              aria-label={t('app.palette')}
              onAction={(id) => onRun(String(id))}
              renderEmptyState={() => <p className="state soft">{t('app.paletteEmpty')}</p>}
            >
              {groups.map(({ name, commands }) => (
                <Aria.MenuSection key={name}>
                  <Aria.Header className="kicker">{t(`app.${name}Commands`)}</Aria.Header>
                  {commands.map((command) => (
                    <ActionItem key={command.id} action={command} />
                  ))}
                </Aria.MenuSection>
              ))}
            </Aria.Menu>
          </Aria.Autocomplete>
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}
