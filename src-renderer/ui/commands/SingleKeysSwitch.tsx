import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Switch } from '../fields.tsx';
import { ON_OFF, usePreference } from '../preferences.ts';

export function SingleKeysSwitch(): ReactNode {
  const { t } = useTranslation();
  const [singleKeys, setSingleKeys] = usePreference('singleKeys', ON_OFF);
  return (
    <Switch
      isSelected={singleKeys === 'on'}
      onChange={(on) => setSingleKeys(on ? 'on' : 'off')}
      hint={t('app.singleKeysHint')}
    >
      {t('app.singleKeys')}
    </Switch>
  );
}
