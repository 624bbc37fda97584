import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exclusion } from '../../../src-main/crawler/model/exclusion.ts';
import { Switch } from '../../ui/fields.tsx';
import { useExclusions } from './useExclusions.ts';

interface ExclusionSwitchProps {
  site: string;
  exclusion: Exclusion | null;
  children?: ReactNode;
}

export function ExclusionSwitch({ site, exclusion, children }: ExclusionSwitchProps): ReactNode {
  const { t } = useTranslation();
  const { excludeScope, liftExclusion, canLift } = useExclusions();
  const toggle = useMutation({
    mutationFn: () => (exclusion ? liftExclusion(exclusion) : excludeScope(site)),
  });
  return (
    <Switch
      aria-label={children ? undefined : t('publishers.excludeScope', { scope: site })}
      isSelected={exclusion !== null}
      isDisabled={exclusion !== null && !canLift}
      onChange={() => !toggle.isPending && toggle.mutate()}
    >
      {children}
    </Switch>
  );
}
