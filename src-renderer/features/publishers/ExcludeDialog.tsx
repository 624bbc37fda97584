import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ExclusionPreview, formatScope } from '../../../src-main/crawler/model/exclusion.ts';
import { listCandidateScopes } from '../../../src-main/crawler/model/scope-input.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { Notice } from '../../ui/states.tsx';
import { useDebouncedValue } from '../../ui/useDebouncedValue.ts';

const MAX_LISTED_SOURCES = 5;

export function useExclusionPreview(scope: string): UseQueryResult<ExclusionPreview> {
  return useQuery({
    queryKey: ['exclusions', 'preview', scope],
    queryFn: () => fetchJson(api.exclusions.preview.$get({ query: { scope } })),
    enabled: scope.trim() !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** Formats the counts, such as "120 stories (3 kept or annotated)" and "4 events". */
export function formatStoredCounts(
  t: TFunction,
  { stories, kept, events, published }: ExclusionPreview,
): string[] {
  const appendDetail = (totalText: string, detailText: string | false): string =>
    detailText ? `${totalText} (${detailText})` : totalText;
  return [
    stories > 0 &&
      appendDetail(
        t('common.storyCount', { count: stories }),
        kept > 0 && t('publishers.kept', { count: kept }),
      ),
    events > 0 &&
      appendDetail(
        t('common.eventCount', { count: events }),
        published > 0 && t('publishers.approved', { count: published }),
      ),
  ].filter((text) => text !== false);
}

function Consequences({ preview }: { preview: ExclusionPreview }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { scope, covered, sources } = preview;
  if (covered) {
    return (
      <Notice>
        {t('publishers.alreadyExcluded', { scope: formatScope(covered), date: format.date(covered.at) })}
      </Notice>
    );
  }
  const storedItems = formatStoredCounts(t, preview);
  const names =
    sources.slice(0, MAX_LISTED_SOURCES).join(', ') + (sources.length > MAX_LISTED_SOURCES ? ', …' : '');
  return (
    <Notice>
      <p>{t('publishers.willStop', { scope })}</p>
      {sources.length > 0 && <p>{t('publishers.sourcesStop', { count: sources.length, names })}</p>}
      <p>
        {storedItems.length > 0
          ? t('publishers.willHide', { what: format.list(storedItems) })
          : t('publishers.nothingHeld')}
      </p>
    </Notice>
  );
}

function suggestScopes(about: string): string[] {
  try {
    return listCandidateScopes(about);
  } catch {
    return [];
  }
}

interface ExcludeDialogProps {
  /** The page URL or site that the user is viewing. */
  about?: string;
  /** Initial scope; defaults to the site of `about`. */
  initial?: string | undefined;
  onExclude: (scope: string, note: string) => Promise<unknown>;
  onClose: () => void;
}

export function ExcludeDialog({ about = '', initial, onExclude, onClose }: ExcludeDialogProps): ReactNode {
  const { t } = useTranslation();
  const suggestions = suggestScopes(about);
  const [scope, setScope] = useState(initial ?? suggestions[0] ?? '');
  const [note, setNote] = useState('');
  const preview = useExclusionPreview(useDebouncedValue(scope, 200));
  const others = [...new Set([...suggestions, ...suggestScopes(scope)])].filter((each) => each !== scope);
  return (
    <FormDialog
      title={t('publishers.excludeTitle')}
      submitLabel={t('publishers.exclude')}
      isDisabled={scope.trim() === ''}
      onSubmit={() => onExclude(scope, note)}
      onClose={onClose}
    >
      <TextField
        label={t('publishers.scope')}
        hint={t('publishers.scopeHint')}
        value={scope}
        onChange={setScope}
        autoFocus
      />
      {others.length > 0 && (
        <div className="cluster">
          <span className="soft">{t('publishers.instead')}</span>
          {others.map((other) => (
            <Button key={other} onPress={() => setScope(other)}>
              {other}
            </Button>
          ))}
        </div>
      )}
      <div aria-live="polite">
        {scope.trim() !== '' && preview.data && <Consequences preview={preview.data} />}
      </div>
      <TextField label={t('common.optionalNote')} value={note} onChange={setNote} />
    </FormDialog>
  );
}
