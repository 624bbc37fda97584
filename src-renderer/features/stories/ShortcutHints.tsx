import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Keys } from '../../ui/commands/Keys.tsx';

const KEYS = [
  ['Space', 'stories.readOn'],
  ['1', 'stories.keep'],
  ['3', 'stories.spike'],
  ['h', 'common.snooze'],
  ['$mod+z', 'app.undo'],
  ['?', 'app.shortcuts'],
] as const;

/** Shortcut hints, shown in the detail pane until a story is selected. */
export function ShortcutHints(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="state">
      <p className="state-title">{t('stories.choose')}</p>
      <dl className="story-shortcut-hints soft">
        {KEYS.map(([keys, label]) => (
          <div key={keys}>
            <dt>{t(label)}</dt>
            <dd>
              <Keys keys={keys} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
