import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Labelled, Select } from '../../../ui/fields.tsx';
import { useCategories } from './useCategories.ts';

/** Longer than any category name can be, as an option's id must not be empty. */
const NONE = '-'.repeat(100);

interface CategorySelectProps extends Labelled {
  /** A category's name, or an empty string for none. */
  value: string;
  onChange: (name: string) => void;
}

export function CategorySelect({ value, onChange, ...field }: CategorySelectProps): ReactNode {
  const { t } = useTranslation();
  const names = (useCategories().data ?? []).filter(({ isLegacy }) => !isLegacy).map(({ name }) => name);
  const options = [...new Set([...names, value])].filter(Boolean).map((name) => ({ id: name, label: name }));
  return (
    <Select
      {...field}
      options={[{ id: NONE, label: t('categories.none') }, ...options]}
      value={value || NONE}
      onChange={(name) => onChange(name === NONE ? '' : name)}
    />
  );
}
