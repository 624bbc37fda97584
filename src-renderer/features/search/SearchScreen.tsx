import { BellPlus, ListFilter, SearchX } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  findQueryProblem,
  isEmptyQuery,
  parseQuery,
  appendPrefixWildcard,
} from '../../../src-main/modules/search/model/query.ts';
import type { Search } from '../../../src-main/modules/search/model/search.ts';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { toFilterParams, useFilters } from './FilterFields.tsx';
import { SearchPanes } from './SearchPanes.tsx';
import { Button, CommandButton, IconButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { SearchField } from '../../ui/fields.tsx';
import { focusPane, buildPath, useNavigateTo, useQueryParams } from '../../ui/navigation.ts';
import { EmptyState } from '../../ui/states.tsx';
import { useDebouncedValue } from '../../ui/useDebouncedValue.ts';
import { EventHits } from './EventHits.tsx';
import { Filters } from './Filters.tsx';
import { HitChart } from './HitChart.tsx';
import { Tips } from './Tips.tsx';
import './search.css';

const DEBOUNCE_MS = 80;

/** The input updates on each keystroke; the URL, and with it the search, follows after a debounce. */
function useSearchInput(): [typed: string, settled: string, type: (text: string) => void] {
  const [{ q = '' }, setParams] = useQueryParams();
  const [inputText, setInputText] = useState(q);
  const debouncedText = useDebouncedValue(inputText, DEBOUNCE_MS);
  useEffect(() => setParams({ q: debouncedText }), [debouncedText, setParams]);
  // A link or back navigation can change `q` while the screen is mounted.
  const [syncedQuery, setSyncedQuery] = useState(q);
  if (q !== syncedQuery) {
    setSyncedQuery(q);
    if (q !== debouncedText) setInputText(q);
  }
  return [inputText, debouncedText, setInputText];
}

function focusListOnKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  focusPane('main');
}

export function SearchScreen(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const field = useRef<HTMLInputElement>(null);
  const [inputText, debouncedText, setInputText] = useSearchInput();
  const { filters, isFiltered, clear } = useFilters();
  const [showsFilters, setShowsFilters] = useState(isFiltered);
  const q = appendPrefixWildcard(debouncedText);
  const problem = findQueryProblem(q);
  const search: Search | null =
    !problem && (isFiltered || !isEmptyQuery(parseQuery(q))) ? { q, ...filters } : null;

  const watch: Command = {
    id: 'search.watch',
    label: t('search.watch'),
    group: 'screen',
    icon: BellPlus,
    disabled: !search,
    run: () => navigate(buildPath('/watchlists', { add: 'yes', q: inputText, ...toFilterParams(filters) })),
  };
  const refine: Command = {
    id: 'search.refine',
    label: t('search.field'),
    group: 'screen',
    keys: ['/'],
    keyOnly: true,
    run: () => field.current?.select(),
  };
  useCommands([watch, refine]);

  const emptyState = (
    <EmptyState icon={SearchX} title={t('search.nothing')}>
      {t('search.nothingHint')}
    </EmptyState>
  );

  return (
    <SearchPanes
      title={t('search.title')}
      search={search}
      actions={
        <>
          {isFiltered && (
            <Button variant="quiet" onPress={clear}>
              {t('search.clearFilters')}
            </Button>
          )}
          <IconButton
            icon={ListFilter}
            label={t('search.filters')}
            aria-expanded={showsFilters}
            onPress={() => setShowsFilters(!showsFilters)}
          />
          <CommandButton command={watch} iconOnly />
        </>
      }
      filters={
        <>
          <SearchField
            label={t('search.field')}
            autoFocus
            inputRef={field}
            value={inputText}
            onChange={setInputText}
            onKeyDown={focusListOnKey}
          />
          {problem && (
            <p className="field-error" role="alert">
              {describeProblem(t, problem)}
            </p>
          )}
          {showsFilters && <Filters />}
          {search && <HitChart search={search} />}
        </>
      }
      notice={search && <EventHits search={search} />}
      empty={search ? emptyState : <Tips />}
    />
  );
}
