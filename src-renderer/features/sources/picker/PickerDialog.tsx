import { Maximize2, Minimize2 } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type LayoutCandidate,
  type LayoutMode,
  type LayoutSelectors,
  MAX_OTHER_LISTS,
  type PageCopy,
  type PageHighlights,
  type SelectorField,
  toLayoutSelectors,
} from '../../../../src-main/parsers/layout/model.ts';
import { removeAccents } from '../../../../src-main/shared/search-text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, DialogActions } from '../../../ui/Dialog.tsx';
import { SearchField, Segmented, Select, TextField } from '../../../ui/fields.tsx';
import { ErrorNotice, Loading, Notice } from '../../../ui/states.tsx';
import { PageCopyView } from './PageCopyView.tsx';
import { PickedEntries } from './PickedEntries.tsx';
import { type Picker, type PickerPage, usePicker } from './usePicker.ts';
import './picker.css';

type PickTarget = 'title' | 'date' | 'time' | 'filter' | 'otherTitles';

const PICK_TARGETS: Record<LayoutMode, PickTarget[]> = {
  stories: ['title', 'date', 'filter', 'otherTitles'],
  events: ['title', 'date', 'time', 'filter', 'otherTitles'],
  part: [],
};
const TYPED_FIELDS: Record<LayoutMode, SelectorField[]> = {
  stories: ['record', 'title', 'link', 'date'],
  events: ['record', 'title', 'link', 'date', 'time'],
  part: ['record'],
};
const NO_HIGHLIGHTS: PageHighlights = [];
const AUTOMATIC = -1;

interface PaneProps {
  picker: Picker;
  mode: LayoutMode;
}

const foldCase = (text: string): string => removeAccents(text).toLowerCase();

function PartButtons({ picker: { picks, setInput } }: Pick<PaneProps, 'picker'>): ReactNode {
  const { t } = useTranslation();
  const count = picks?.expansionCount ?? 0;
  const expandBy = (step: number): void =>
    picks && setInput({ picks: { ...picks, expansionCount: count + step } });
  return (
    <div className="cluster">
      <Button icon={Maximize2} isDisabled={!picks} onPress={() => expandBy(1)}>
        {t('picker.larger')}
      </Button>
      <Button icon={Minimize2} isDisabled={count === 0} onPress={() => expandBy(-1)}>
        {t('picker.smaller')}
      </Button>
      <Button variant="quiet" onPress={() => setInput({ texts: {} })}>
        {t('picker.wholePage')}
      </Button>
    </div>
  );
}

function CopyPane({ picker, mode, copy }: PaneProps & { copy: PageCopy }): ReactNode {
  const { t } = useTranslation();
  const { picks, error, result, setInput } = picker;
  const hintId = useId();
  const [query, setQuery] = useState('');
  const [chosenTarget, setChosenTarget] = useState<PickTarget>('title');
  const isTitleRejected = error !== null && Object.keys(picks ?? {}).length === 1;
  const target = picks && !isTitleRejected && mode !== 'part' ? chosenTarget : 'title';
  const lines = useMemo(() => {
    const foldedQuery = foldCase(query.trim());
    return foldedQuery
      ? copy.lines.filter(({ runs }) => runs.some(({ text }) => foldCase(text).includes(foldedQuery)))
      : copy.lines;
  }, [copy, query]);

  function pickRun(offset: number): void {
    // After an error, the click replaces the last one, which was rejected.
    const otherTitles = (picks?.otherTitles ?? []).slice(0, error ? -1 : MAX_OTHER_LISTS - 1);
    const pick = target === 'otherTitles' ? [...otherTitles, offset] : offset;
    setInput({ picks: picks && target !== 'title' ? { ...picks, [target]: pick } : { title: offset } });
    setChosenTarget(target === 'title' ? 'date' : target);
    setQuery('');
  }

  return (
    <div className="sources-picker-pane">
      <div className="sources-picker-tools">
        {mode === 'part' ? (
          <PartButtons picker={picker} />
        ) : (
          <Segmented
            label={t('picker.target')}
            hideLabel
            options={PICK_TARGETS[mode].map((id) => ({ id, label: t(`picker.${id}Target`) }))}
            value={target}
            onChange={setChosenTarget}
            isDisabled={!picks}
          />
        )}
        <SearchField label={t('picker.find')} value={query} onChange={setQuery} />
      </div>
      <output id={hintId}>
        {t(mode === 'part' ? 'picker.partHint' : `picker.${target}Hint`)}{' '}
        <span className="soft">{t('picker.keysHint')}</span>
      </output>
      {copy.needsScripts && <Notice tone="warn">{t('problems.listNeedsScripts')}</Notice>}
      {lines.length > 0 ? (
        <PageCopyView
          lines={lines}
          highlights={result?.highlights ?? NO_HIGHLIGHTS}
          describedBy={hintId}
          onPick={pickRun}
        />
      ) : (
        <p className="sources-copy soft">{t('picker.noText')}</p>
      )}
      {copy.isTruncated && <p className="soft">{t('picker.truncated')}</p>}
    </div>
  );
}

function CandidateSelect({
  picker,
  candidates,
}: Pick<PaneProps, 'picker'> & { candidates: LayoutCandidate[] }): ReactNode {
  const { t } = useTranslation();
  const { record, ...fieldTexts } = picker.texts;
  const index = candidates.findIndex(({ selectors }) => selectors.record === record);
  const isCustom =
    picker.picks !== undefined || Object.values(fieldTexts).some(Boolean) || (record && index < 0);
  return (
    <Select
      label={t('picker.candidates')}
      placeholder={t('picker.ownChoice')}
      options={[
        { id: AUTOMATIC, label: t('picker.automatic') },
        ...candidates.map(({ recordCount, sampleTitles }, id) => ({
          id,
          label: t('picker.candidate', {
            count: recordCount,
            title: sampleTitles[0]?.slice(0, 60) ?? '…',
          }),
        })),
      ]}
      value={isCustom ? null : index}
      onChange={(id) => picker.setInput({ texts: candidates[id]?.selectors ?? {} })}
    />
  );
}

function SelectorFields({ picker: { texts, setInput, copyQuery }, mode }: PaneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <details className="sources-selectors" open={copyQuery.isError}>
      <summary>{t('picker.selectors')}</summary>
      {TYPED_FIELDS[mode].map((field) => (
        <TextField
          key={field}
          label={t(mode === 'part' ? 'picker.partSelector' : `picker.${field}Selector`)}
          placeholder={t(mode === 'part' ? 'picker.wholePage' : 'picker.automatic')}
          spellCheck="false"
          value={texts[field] ?? ''}
          isDisabled={field !== 'record' && !texts.record?.trim()}
          onChange={(text) => setInput({ texts: { ...texts, [field]: text } })}
        />
      ))}
    </details>
  );
}

interface PickerDialogProps {
  page: PickerPage;
  mode: LayoutMode;
  selectors: LayoutSelectors | null;
  onChoose: (selectors: LayoutSelectors | null) => void;
  onClose: () => void;
}

/** Chooses the list or the part that is read from a page. It has no form, as it opens from inside one. */
export function PickerDialog({ page, mode, selectors, onChoose, onClose }: PickerDialogProps): ReactNode {
  const { t } = useTranslation();
  const picker = usePicker(page, selectors);
  const { copyQuery, result, error, isCurrent, texts } = picker;
  const copy = copyQuery.data;
  function confirmChoice(): void {
    // Without a copy of the page, typed selectors are checked when they are saved.
    onChoose(result ? result.selectors : toLayoutSelectors((field) => texts[field]));
    onClose();
  }

  return (
    <Dialog title={t(`picker.${mode}Title`)} size="large" onClose={onClose}>
      {copyQuery.isPending && <Loading />}
      <ErrorNotice error={copyQuery.error} />
      {copyQuery.isError && <SelectorFields {...{ picker, mode }} />}
      {copy && (
        <div className="sources-picker">
          <CopyPane {...{ picker, mode, copy }} />
          <div className="sources-picker-pane">
            {mode !== 'part' && <CandidateSelect picker={picker} candidates={copy.candidates} />}
            <SelectorFields {...{ picker, mode }} />
            <ErrorNotice error={error} />
            {result ? <PickedEntries preview={result.preview} /> : !error && <Loading />}
          </div>
        </div>
      )}
      <DialogActions>
        <Button onPress={onClose}>{t('common.cancel')}</Button>
        <Button variant="primary" isDisabled={!isCurrent && !copyQuery.isError} onPress={confirmChoice}>
          {t(`picker.${mode !== 'part' ? 'useList' : texts.record ? 'usePart' : 'acceptWholePage'}`)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
