import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './Keys.css';

const IS_MAC = /Mac/.test(navigator.platform);

/** Renders a shortcut or key sequence with keycap labels. `decorative` excludes it from a button's accessible name. */
export function Keys({ keys, decorative }: { keys: string; decorative?: boolean }): ReactNode {
  const { t } = useTranslation();
  const names: Record<string, string> = {
    $mod: IS_MAC ? '⌘' : t('common.keyControl'),
    Shift: '⇧',
    Space: t('common.keySpace'),
    Escape: t('common.keyEscape'),
    Enter: '↵',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
  };
  return (
    <span className="keys" aria-hidden={decorative}>
      {keys.split(' ').map((press, index) => (
        <kbd key={index}>
          {press
            .split('+')
            .map((key) => names[key] ?? key.toUpperCase())
            .join(' ')}
        </kbd>
      ))}
    </span>
  );
}
