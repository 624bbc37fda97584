import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, LANGUAGE_NAMES, LANGUAGES } from '../../../src-main/shared/language.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { Segmented } from '../../ui/fields.tsx';

/** Sets the signed-in user's language on a shared installation. */
export function UserLanguageField(): ReactNode {
  const { t } = useTranslation();
  const saveLanguage = useMutation({
    mutationFn: (language: Language) => fetchJson(api.account.$patch({ json: { language } })),
  });
  return (
    <Segmented
      label={t('accounts.language')}
      hint={t('accounts.personalHint')}
      options={LANGUAGES.map((id) => ({ id, label: LANGUAGE_NAMES[id] }))}
      value={useLocaleSettings().language}
      onChange={saveLanguage.mutate}
    />
  );
}
