import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BRIEFING_FORMATS, type BriefingScope } from '../../../src-main/modules/briefings/model.ts';
import { api, fetchJson, downloadFile } from '../../api/client.ts';
import { useTags } from '../annotations/tags.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Checkbox, Segmented, Select, TextField } from '../../ui/fields.tsx';
import { useFormat, useNow } from '../../ui/format.ts';
import { ON_OFF, usePreference } from '../../ui/preferences.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';

const EXTENSIONS = { html: 'html', markdown: 'md', docx: 'docx', csv: 'csv' };
const MAX_TITLE_LENGTH = 200;
const ANY_TAG = '#';

export function BriefingDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { date, number } = useFormat();
  const { showMessage } = useFeedback();
  const tags = useTags();
  const defaultTitle = `${t('briefings.kind_briefing')} ${date(useNow())}`;
  const [title, setTitle] = useState(defaultTitle);
  const [selectedTag, setTag] = useState(ANY_TAG);
  const [selectedScope, setScope] = useState<BriefingScope | null>(null);
  const [format, setFormat] = usePreference('briefing-format', BRIEFING_FORMATS);
  const [summaries, setSummaries] = usePreference('briefing-summaries', ON_OFF);
  const tag = selectedTag === ANY_TAG ? undefined : selectedTag;
  const query = useQuery({
    queryKey: [['stories', 'notes'], 'briefing-sizes', tag],
    queryFn: () => fetchJson(api.briefing.sizes.$get({ query: { tag } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const narrowestScope = query.data?.sizes.find(({ count }) => count > 0)?.scope;
  const scope = selectedScope ?? narrowestScope ?? 'all';
  const isNothingKept = query.isSuccess && !query.isPlaceholderData && !narrowestScope && !tag;

  async function downloadBriefing(): Promise<void> {
    const json = { title: title.trim() || defaultTitle, format, scope, tag, summaries: summaries === 'on' };
    const name = `${json.title}.${EXTENSIONS[format]}`;
    await downloadFile(api.briefing.$post({ json }), name);
    showMessage(t('briefings.briefingReady', { name }));
  }

  return (
    <FormDialog
      title={t('briefings.makeBriefing')}
      submitLabel={t('briefings.saveBriefing')}
      isDisabled={!narrowestScope}
      onSubmit={downloadBriefing}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ sizes }) =>
          isNothingKept ? (
            <EmptyState icon={FileDown} title={t('briefings.nothingKept')}>
              {t('briefings.nothingKeptHint')}
            </EmptyState>
          ) : (
            <>
              <p className="soft">{t('briefings.briefingIntro')}</p>
              <TextField
                label={t('briefings.briefingTitle')}
                value={title}
                onChange={setTitle}
                maxLength={MAX_TITLE_LENGTH}
                autoFocus
              />
              <div className="briefings-field-row">
                <Select
                  label={t('briefings.scope')}
                  options={sizes.map((size) => ({
                    id: size.scope,
                    label: `${t(`briefings.scope_${size.scope}`)} (${number(size.count)})`,
                  }))}
                  value={scope}
                  onChange={setScope}
                />
                {tags.length > 0 && (
                  <Select
                    label={t('briefings.tag')}
                    options={[
                      { id: ANY_TAG, label: t('briefings.anyTag') },
                      ...tags.map((id) => ({ id, label: id })),
                    ]}
                    value={selectedTag}
                    onChange={setTag}
                  />
                )}
              </div>
              <Segmented
                label={t('briefings.format')}
                options={BRIEFING_FORMATS.map((id) => ({ id, label: t(`briefings.format_${id}`) }))}
                value={format}
                onChange={setFormat}
              />
              <Checkbox isSelected={summaries === 'on'} onChange={(on) => setSummaries(on ? 'on' : 'off')}>
                {t('briefings.withSummaries')}
              </Checkbox>
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
