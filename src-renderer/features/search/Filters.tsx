import type { ReactNode } from 'react';
import { ScopeField } from './ScopeField.tsx';
import { FilterFields, useFilters } from './FilterFields.tsx';
import { useQueryParams } from '../../ui/navigation.ts';

export function Filters(): ReactNode {
  const [{ from, to }, setParams] = useQueryParams();
  const { view, tag, sourceId = null, folderId = null } = useFilters().filters;
  return (
    <div className="search-filters">
      <ScopeField
        value={{ sourceId, folderId }}
        onChange={(scope) => setParams({ source: scope.sourceId, folder: scope.folderId })}
      />
      <FilterFields value={{ view, tag, from, to }} onChange={setParams} />
    </div>
  );
}
