import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FORM_PATH } from '../../../src-main/modules/submissions/model.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { useServerOrigin } from '../accounts/access.ts';
import { useTowns } from '../events/towns.ts';

export function FormTab(): ReactNode {
  const { t } = useTranslation();
  const [canChange, origin, towns] = [useHasRole('administrator'), useServerOrigin(), useTowns().data];
  const form = useQuery({
    queryKey: ['events', 'submission-form'],
    queryFn: () => fetchJson(api.submissions.form.$get()),
  });
  const setEnabled = useMutation({
    mutationFn: (isOn: boolean) => fetchJson(api.submissions.form.$put({ json: { isOn } })),
  });
  return (
    <Section title={t('submissions.tab')} hint={t('submissions.tabHint')}>
      <Loaded query={form}>
        {({ isOn }) => (
          <div className="stack">
            <Switch isSelected={isOn} isDisabled={!canChange} onChange={setEnabled.mutate}>
              {t('submissions.enable')}
            </Switch>
            {isOn && towns?.length === 0 && <Notice tone="warn">{t('submissions.needsTown')}</Notice>}
            {isOn && <CopyField label={t('submissions.formUrl')} value={origin + FORM_PATH} />}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
