import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { CalendarX, ClipboardCopy, Code, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DayRange, ExportFormat, ExportPreview } from '../../../src-main/modules/publishing/model.ts';
import {
  DEFAULT_LISTING_OPTIONS,
  getPresetRange,
  RANGE_PRESETS,
  type RangePreset,
} from '../../../src-main/modules/publishing/print/model.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { requireOkResponse, api, fetchJson, downloadFile } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { useTown } from '../events/TownProvider.tsx';
import { EVENT_TOPICS } from '../events/towns.ts';
import { Button } from '../../ui/Button.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Segmented } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { EmptyState, Loaded, Notice } from '../../ui/states.tsx';
import { copyText } from '../../ui/transfer.ts';
import { ChangesSinceExport, ExportHistory } from './ExportHistory.tsx';
import { ListingControls, ListingEntries } from './ListingControls.tsx';

function ExportPreviewPanel({
  preview: { html, shown, dates, entries },
}: {
  preview: ExportPreview;
}): ReactNode {
  const { t } = useTranslation();
  if (dates === 0 && entries.length > 0) return <p className="soft">{t('print.nothingFits')}</p>;
  if (dates === 0)
    return (
      <EmptyState icon={CalendarX} title={t('publishing.nothingInRange')}>
        {t('publishing.nothingInRangeHint')}
      </EmptyState>
    );
  // The app's serializer produced this HTML and escaped all text in it. Its links must not navigate the renderer.
  const __html = html.replaceAll('<a ', '<a target="_blank" ');
  return (
    <>
      <div
        className="publishing-sheet"
        role="document"
        aria-label={t('publishing.preview')}
        tabIndex={0}
        dangerouslySetInnerHTML={{ __html }}
      />
      {shown < dates && <p className="soft">{t('publishing.previewCut', { shown })}</p>}
    </>
  );
}

export function Exports(): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const feedback = useFeedback();
  const getRange = (preset: RangePreset): DayRange => getPresetRange(preset, Date.now(), town.timeZone);
  const [range, setRange] = useState(() => getRange('week'));
  const [options, setOptions] = useState(DEFAULT_LISTING_OPTIONS);
  const param = { id: String(town.id) };
  const isRangeComplete = [range.from, range.to].every((day) => /^[12]\d{3}-/.test(day));
  const preview = useQuery({
    queryKey: [[...EVENT_TOPICS, 'publications', 'settings'], 'export-preview', town.id, range, options],
    queryFn: () =>
      fetchJson(
        api.towns[':id'].exports.preview.$get({
          param,
          query: { ...range, ...options, budget: String(options.budget) },
        }),
      ),
    placeholderData: keepPreviousData,
    enabled: isRangeComplete,
  });
  const requestExport = (format: ExportFormat): Parameters<typeof downloadFile>[0] =>
    api.towns[':id'].exports.$post({ param, json: { ...range, ...options, format } });
  const save = useMutation({
    mutationFn: (format: ExportFormat) =>
      downloadFile(requestExport(format), `${town.slug}-${range.from}.${format === 'cms' ? 'html' : 'docx'}`),
  });
  const copy = useMutation({
    // A visual editor pastes it as formatted text, and a source view as HTML.
    mutationFn: async () => {
      const html = await (await requireOkResponse(requestExport('cms'))).text();
      await copyText(html, html);
    },
    onSuccess: () => feedback.showMessage(t('publishing.copied')),
  });
  const { entries = [], length = 0 } = preview.data ?? {};
  const count = entries.filter(({ state }) => state !== 'omitted').length;
  const isDisabled =
    !useHasRole('editor') || !isRangeComplete || count === 0 || save.isPending || copy.isPending;

  return (
    <>
      <Section title={t('publishing.exports')}>
        <div className="publishing-controls">
          <DateField
            label={t('publishing.firstDay')}
            value={range.from}
            onChange={(from) => setRange({ ...range, from })}
          />
          <DateField
            label={t('publishing.lastDay')}
            value={range.to}
            onChange={(to) => setRange({ ...range, to })}
          />
          <Segmented
            label={t('publishing.ranges')}
            options={RANGE_PRESETS.map((id) => ({ id, label: t(`publishing.range_${id}`) }))}
            value={
              RANGE_PRESETS.find((id) => getRange(id).from === range.from && getRange(id).to === range.to) ??
              null
            }
            onChange={(id) => setRange(getRange(id))}
          />
        </div>
        <ListingControls options={options} onChange={setOptions} />
        {options.budget > 0 && length > options.budget && !preview.isPlaceholderData && (
          <Notice tone="warn">{t('print.overBudget')}</Notice>
        )}
        <div className="cluster">
          <Button icon={ClipboardCopy} isDisabled={isDisabled} onPress={() => copy.mutate()}>
            {t('publishing.copyHtml')}
          </Button>
          <Button icon={Code} isDisabled={isDisabled} onPress={() => save.mutate('cms')}>
            {t('publishing.saveHtml')}
          </Button>
          <Button icon={Printer} isDisabled={isDisabled} onPress={() => save.mutate('print')}>
            {t('publishing.saveDocx')}
          </Button>
          <output className="soft">
            {count > 0 &&
              joinNonEmpty([
                t('publishing.entries', { count }),
                t(`print.length_${options.unit}`, { count: length }),
                count < entries.length && t('print.omittedCount', { total: entries.length - count }),
              ])}
          </output>
        </div>
      </Section>
      <div className="publishing-columns">
        <Section title={t('publishing.preview')}>
          <Loaded query={preview}>{(data) => <ExportPreviewPanel preview={data} />}</Loaded>
        </Section>
        <div className="stack">
          {entries.length > 0 && <ListingEntries entries={entries} />}
          {preview.data?.last && <ChangesSinceExport last={preview.data.last} />}
          <ExportHistory />
        </div>
      </div>
    </>
  );
}
