import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { WatchlistDraft } from '../../../src-main/modules/search/model/search.ts';
import { useFolders, useSourceNames } from '../sources/queries.ts';
import { ComboBox, type Option } from '../../ui/fields.tsx';
import { Badge } from '../../ui/states.tsx';
import { useSourceKinds } from '../../api/settings.ts';

type Scope = Pick<WatchlistDraft, 'sourceId' | 'folderId'>;

/** Returns the source id, the negated folder id, or null if neither is set. Option 0 means all sources. */
const getOptionId = ({ sourceId, folderId }: Scope): number | null => sourceId ?? (folderId && -folderId);

function useOptions(): Option<number>[] {
  const { t } = useTranslation();
  const { data: folders } = useFolders();
  const { data: sources } = useSourceNames();
  const sourceKinds = useSourceKinds();
  return useMemo(
    (): Option<number>[] => [
      { id: 0, label: t('search.allSources') },
      ...(folders ?? []).map(({ id, name }) => ({ id: -id, label: t('search.folder', { name }) })),
      ...(sources ?? [])
        .filter(({ kind }) => sourceKinds[kind].content !== 'events')
        .map(({ id, title }) => ({ id, label: title })),
    ],
    [t, folders, sources, sourceKinds],
  );
}

export function ScopeName({ scope }: { scope: Scope }): ReactNode {
  const option = useOptions().find(({ id }) => id === getOptionId(scope));
  return option && <Badge>{option.label}</Badge>;
}

/** Selects all sources, one folder or one source. */
export function ScopeField({
  value,
  onChange,
}: {
  value: Scope;
  onChange: (scope: Scope) => void;
}): ReactNode {
  const { t } = useTranslation();
  const options = useOptions();
  return (
    <ComboBox
      label={t('search.scope')}
      placeholder={t('search.allSources')}
      options={options}
      value={getOptionId(value)}
      onChange={(id) => onChange({ sourceId: id > 0 ? id : null, folderId: id < 0 ? -id : null })}
    />
  );
}
