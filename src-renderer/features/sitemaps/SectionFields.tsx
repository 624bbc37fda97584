import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Section, parseSection } from '../../../src-main/parsers/model/page.ts';
import { api, fetchJson } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import type { SourceFieldsProps } from '../../ui/feature.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/states.tsx';
import './sitemaps.css';

/** Checkboxes for the sections found in a sitemap, and a field for adding another. */
export function SectionFields({ preview, source, draft, onChange }: SourceFieldsProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const selectedPaths = (draft.sections as string[] | undefined) ?? source?.sections ?? [];
  const [addedPaths, setAddedPaths] = useState(selectedPaths);
  const [inputText, setInputText] = useState('');

  const stored = useQuery({
    queryKey: ['sources', 'sections', source?.id],
    queryFn: () => fetchJson(api.sitemaps[':id'].sections.$get({ param: { id: String(source?.id) } })),
    enabled: source !== undefined,
  });
  // A sitemap index lists no articles. Previewing a child sitemap costs another request, so it requires a button press.
  const childSitemap = preview?.children?.[0];
  const previewMutation = useMutation({
    mutationFn: (url: string) => fetchJson(api.sources.preview.$post({ json: { url, kind: 'sitemap' } })),
    meta: { shownInPlace: true },
  });
  const foundSections: Section[] = (previewMutation.data ?? preview ?? stored.data)?.sections ?? [];
  const counts = new Map(foundSections.map(({ path, count }) => [path, count]));
  const paths = [...new Set([...counts.keys(), ...addedPaths])];

  const setPathSelected = (path: string, isSelected: boolean): void =>
    onChange({ sections: [...selectedPaths.filter((each) => each !== path), ...(isSelected ? [path] : [])] });
  const addTypedPath = (): void => {
    const path = parseSection(inputText);
    setInputText('');
    if (!path) return;
    setAddedPaths([...addedPaths, path]);
    setPathSelected(path, true);
  };

  return (
    <fieldset className="sitemaps-sections">
      <legend>{t('sitemaps.sections')}</legend>
      <p className="soft">{t(selectedPaths.length === 0 ? 'sitemaps.wholeSite' : 'sitemaps.onlyTicked')}</p>
      {paths.length > 0 && (
        <div className="sitemaps-choices">
          {paths.map((path) => (
            <Checkbox
              key={path}
              isSelected={selectedPaths.includes(path)}
              onChange={(isSelected) => setPathSelected(path, isSelected)}
            >
              {path}{' '}
              {counts.has(path) && <span className="soft">{format.number(counts.get(path) ?? 0)}</span>}
            </Checkbox>
          ))}
        </div>
      )}
      {previewMutation.data && foundSections.length === 0 && <p>{t('sitemaps.noneFound')}</p>}
      <ErrorNotice error={previewMutation.error} />
      <div className="sitemaps-more">
        <TextField
          label={t('sitemaps.another')}
          placeholder={t('sitemaps.example')}
          spellCheck="false"
          value={inputText}
          onChange={setInputText}
          onBlur={addTypedPath}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !inputText) return event.continuePropagation();
            event.preventDefault();
            addTypedPath();
          }}
        />
        <Button onPress={addTypedPath}>{t('common.add')}</Button>
        {childSitemap && !previewMutation.data && (
          <Button
            isPending={previewMutation.isPending}
            onPress={() => previewMutation.mutate(childSitemap.url)}
          >
            {t('sitemaps.findSections')}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
