import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../src-main/shared/language.ts';
import { toProblem } from '../../../src-main/shared/problem.ts';
import type { Settings } from '../../../src-main/shared/settings.ts';
import { useHasRole, useSaveSettings, useSettings, type SettingChanges } from '../../api/settings.ts';
import { useErrorText } from '../../ui/errors.ts';
import { type Labelled, Segmented } from '../../ui/fields.tsx';

interface FieldProps {
  value: string;
  onChange: (value: string) => void;
  error: string | null;
  isDisabled: boolean;
}

export interface SettingsForm {
  bindField: (key: keyof Settings) => FieldProps;
  /** Saves the edited values together with `extraChanges`, atomically. */
  submit: (onSaved: () => void, extraChanges?: SettingChanges) => void;
  /** An error that belongs to no single field. */
  error: unknown;
  isPending: boolean;
}

export function useSettingsForm(settings: Settings): SettingsForm {
  const formatError = useErrorText();
  const isDisabled = !useHasRole('administrator');
  const save = useSaveSettings({ shownInPlace: true });
  const [changes, setChanges] = useState<SettingChanges>({});
  const invalidKey = save.error ? toProblem(save.error).params?.key : undefined;
  return {
    bindField: (key) => ({
      value: [changes[key] ?? settings[key]].flat().join(', '),
      onChange: (value) => setChanges((before) => ({ ...before, [key]: value })),
      error: invalidKey === key ? formatError(save.error) : null,
      isDisabled,
    }),
    submit: (onSaved, extraChanges) =>
      void save.mutateAsync({ ...changes, ...extraChanges }).then(
        () => {
          setChanges({});
          onSaved();
        },
        () => null,
      ),
    error: invalidKey === undefined ? save.error : null,
    isPending: save.isPending,
  };
}

/** Sets `desk.language`. Takes effect at once, so that the rest of the form can be read. */
export function LanguageField(labels: Partial<Labelled>): ReactNode {
  const { t } = useTranslation();
  const response = useSettings().data;
  const save = useSaveSettings();
  return (
    <Segmented
      label={t('settings.language')}
      {...labels}
      options={LANGUAGES.map((id) => ({ id, label: LANGUAGE_NAMES[id] }))}
      value={response?.settings['desk.language'] ?? null}
      onChange={(language) => save.mutate({ 'desk.language': language })}
      isDisabled={!useHasRole('administrator')}
    />
  );
}
