import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { resolveTimeZone } from '../../src-main/shared/typed-time-zone.ts';
import { ComboBox, type Labelled } from './fields.tsx';

interface TimeZoneFieldProps extends Pick<Labelled, 'error'> {
  value: string;
  /** Receives an IANA name, or the typed text if it resolves to none, which the API then refuses. */
  onChange: (value: string) => void;
  isDisabled?: boolean;
}

const formatZone = (zone: string): string => zone.replaceAll('_', ' ');

export function TimeZoneField({ value, onChange, ...props }: TimeZoneFieldProps): ReactNode {
  const { t } = useTranslation();
  const [inputText, setInputText] = useState<string | null>(null);
  const options = useMemo(
    () =>
      [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])].map((id) => ({
        id,
        label: formatZone(id),
      })),
    [],
  );
  return (
    <ComboBox
      {...props}
      label={t('settings.timeZone')}
      hint={t('settings.timeZoneHint')}
      options={options}
      value={options.some(({ id }) => id === value) ? value : null}
      onChange={(zone) => {
        setInputText(null);
        onChange(zone);
      }}
      customInput={{
        inputValue: inputText ?? formatZone(value),
        onInputChange: (text) => {
          setInputText(text);
          onChange(resolveTimeZone(text) ?? text);
        },
        onBlur: () => setInputText(null),
      }}
    />
  );
}
