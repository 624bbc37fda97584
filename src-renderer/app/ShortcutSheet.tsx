import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Keys } from '../ui/commands/Keys.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SingleKeysSwitch } from '../ui/commands/SingleKeysSwitch.tsx';
import type { CommandGroup } from './Palette.tsx';
import './Help.css';

export function ShortcutSheet({
  groups,
  onClose,
}: {
  groups: CommandGroup[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('app.shortcuts')} size="large" onClose={onClose}>
      <div className="sheet" style={{ columnCount: Math.min(groups.length, 3) }}>
        {groups.map(({ name, commands }) => (
          <div key={name}>
            <h3 className="kicker">{t(`app.${name}Commands`)}</h3>
            <dl>
              {commands.map(({ id, label, keys }) => (
                <div key={id}>
                  <dt>{label}</dt>
                  <dd>{keys?.[0] && <Keys keys={keys[0]} />}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <SingleKeysSwitch />
    </Dialog>
  );
}
