import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import {
  PAGES_SETTINGS,
  type PagesSetting,
  type Preview,
  type SourceKind,
} from '../../../src-main/modules/sources/model/source.ts';
import { useHasRole, useSourceKinds } from '../../api/settings.ts';
import { PickerButton } from './picker/PickerButton.tsx';
import { useFolders } from './queries.ts';
import { type SourceFieldsProps, type SourceKindParts, useFeatures } from '../../ui/feature.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';

const DEFAULT_INTERVAL = 0;
const FIRST_TITLE_COUNT = 3;

/** Returns the form extensions that features register for the source kind `kind`. */
export function useKindParts(kind: SourceKind | null): SourceKindParts {
  return Object.assign({}, ...useFeatures().map(({ sourceKinds }) => kind && sourceKinds?.[kind]));
}

/** The name and the URL of a stored calendar or agenda page affect the publication, so only editors change them. */
export function useIsIdentityLocked(source: { kind: SourceKind } | undefined): boolean {
  const sourceKinds = useSourceKinds();
  return !useHasRole('editor') && source !== undefined && sourceKinds[source.kind].content === 'events';
}

export function PagesField(props: {
  value: PagesSetting;
  onChange: (pages: PagesSetting) => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Select
      {...props}
      label={t('sources.pages')}
      hint={t(`sources.${props.value}PagesHint`)}
      options={PAGES_SETTINGS.map((id) => ({ id, label: t(`sources.${id}Pages`) }))}
    />
  );
}

/** Shows whether the right list was found, as the full preview is below the form. */
function FirstTitles({ preview: { items, events } }: { preview: Preview }): ReactNode {
  return (events?.events ?? items).slice(0, FIRST_TITLE_COUNT).map(({ title }, index) => (
    <p key={index} className="sources-choice-title truncate" dir="auto">
      {title}
    </p>
  ));
}

/** Fields shared by the add and edit forms. `draft` holds only the values that the user changed. */
export function SourceFields({ kind, ...props }: SourceFieldsProps & { kind: SourceKind }): ReactNode {
  const { source, preview, draft, onChange } = props;
  const { t } = useTranslation();
  const format = useFormat();
  const folders = useFolders().data ?? [];
  const isIdentityLocked = useIsIdentityLocked(source);
  const folderList = useId();
  const { content, defaultPages, intervalChoicesMs, layoutMode } = useSourceKinds()[kind];
  const { Fields } = useKindParts(kind);
  const interval =
    (draft.intervalMs === undefined ? source?.intervalMs : draft.intervalMs) ?? DEFAULT_INTERVAL;
  const selectors = (draft.selectors === undefined ? source?.selectors : draft.selectors) ?? null;
  const pageUrl = preview?.isPage ? preview.url : source && !/\.pdf$/i.test(source.url) && source.url;
  const intervals = [...new Set([DEFAULT_INTERVAL, interval, ...intervalChoicesMs])].sort((a, b) => a - b);

  return (
    <>
      {layoutMode && pageUrl && (
        <div className="sources-choice">
          <div>
            {preview && <FirstTitles preview={preview} />}
            <p className="soft">
              {t(`picker.${layoutMode === 'part' ? 'part' : 'list'}${selectors ? 'Chosen' : 'Default'}`)}
            </p>
          </div>
          <PickerButton
            page={{ url: pageUrl, kind, agenda: draft.agenda }}
            mode={layoutMode}
            selectors={selectors}
            isDisabled={isIdentityLocked}
            onChoose={(chosen) => onChange({ selectors: chosen })}
          />
        </div>
      )}
      <div className="field-row">
        <TextField
          label={t('sources.name')}
          value={draft.title ?? source?.title ?? preview?.title ?? ''}
          onChange={(title) => onChange({ title })}
          isDisabled={isIdentityLocked}
          autoFocus={preview !== undefined}
        />
        <TextField
          label={t('sources.folderOptional')}
          value={draft.folder ?? source?.folder ?? ''}
          onChange={(folder) => onChange({ folder })}
          list={folderList}
        />
        <datalist id={folderList}>
          {folders.map(({ id, name }) => (
            <option key={id}>{name}</option>
          ))}
        </datalist>
      </div>
      <div className="field-row">
        <Select
          label={t('sources.interval')}
          hint={t('sources.intervalHint')}
          options={intervals.map((id) => ({
            id,
            label: id === DEFAULT_INTERVAL ? t('sources.usualInterval') : format.duration(id),
          }))}
          value={interval}
          onChange={(ms) => onChange({ intervalMs: ms === DEFAULT_INTERVAL ? null : ms })}
        />
        {content === 'articles' && (
          <PagesField
            value={draft.pages ?? source?.pages ?? defaultPages}
            onChange={(pages) => onChange({ pages })}
          />
        )}
      </div>
      {Fields && <Fields {...props} />}
    </>
  );
}
