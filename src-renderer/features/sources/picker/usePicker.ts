import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { AgendaOptions } from '../../../../src-main/modules/events/model/agenda-source.ts';
import type { PickerResult } from '../../../../src-main/modules/preview/picker.ts';
import type { SourceKind } from '../../../../src-main/modules/sources/model/source.ts';
import {
  type LayoutSelectors,
  type PageCopy,
  type PagePicks,
  toLayoutSelectors,
} from '../../../../src-main/parsers/layout/model.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { useDebouncedValue } from '../../../ui/useDebouncedValue.ts';

const DEBOUNCE_MS = 300;

export interface PickerPage {
  url: string;
  kind: SourceKind;
  agenda?: AgendaOptions | undefined;
}

export type SelectorTexts = Partial<LayoutSelectors>;

/** The user's latest input: clicks in the copy, or selectors that were typed or taken from a list. */
type PickerInput = { picks: PagePicks } | { texts: SelectorTexts };

export interface Picker {
  copyQuery: UseQueryResult<PageCopy>;
  /** The result of the latest input or, while that is loading, of the one before. */
  result: PickerResult | undefined;
  error: Error | null;
  /** True if `result` belongs to the latest input. */
  isCurrent: boolean;
  picks: PagePicks | undefined;
  texts: SelectorTexts;
  setInput: (input: PickerInput) => void;
}

export function usePicker(page: PickerPage, initialSelectors: LayoutSelectors | null): Picker {
  const [input, setInput] = useState<PickerInput>({ texts: initialSelectors ?? {} });
  const debouncedInput = useDebouncedValue(input, DEBOUNCE_MS);
  const appliedInput = 'picks' in input ? input : debouncedInput;
  const selection =
    'picks' in appliedInput
      ? appliedInput
      : { selectors: toLayoutSelectors((field) => appliedInput.texts[field]) };
  const copyQuery = useQuery({
    queryKey: ['picker-page', page],
    queryFn: () => fetchJson(api.picker.page.$post({ json: page })),
    gcTime: 0,
  });
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['picker-selection', page, selection],
    queryFn: copyQuery.data
      ? () => fetchJson(api.picker.selection.$post({ json: { ...page, ...selection } }))
      : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return {
    copyQuery,
    result: data,
    error,
    isCurrent: data !== undefined && !isPlaceholderData && appliedInput === input,
    picks: 'picks' in input ? input.picks : undefined,
    texts: 'texts' in input ? input.texts : (data?.selectors ?? {}),
    setInput,
  };
}
