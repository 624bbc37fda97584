import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listLanguageOptions } from '../../../../src-main/shared/unit-formatter.ts';
import type { Language } from '../../../../src-main/shared/language.ts';
import { formatDateInZone } from '../../../../src-main/modules/events/model/event.ts';
import { api, downloadFile } from '../../../api/client.ts';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Segmented, Select } from '../../../ui/fields.tsx';

const PERIODS = [7, 30, 90];

export function ReportDialog({ site, onClose }: { site: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale, timeZone } = useLocaleSettings();
  const [days, setDays] = useState(30);
  const [language, setLanguage] = useState<Language | 'theirs'>('theirs');
  const query = { site, days: String(days), ...(language !== 'theirs' && { language }) };
  return (
    <FormDialog
      title={t('audit.reportTitle', { site })}
      submitLabel={t('audit.saveReport')}
      onSubmit={() =>
        downloadFile(
          api.audit.report.$get({ query }),
          `${site}-${formatDateInZone(Date.now(), timeZone)}.html`,
        )
      }
      onClose={onClose}
    >
      <p>{t('audit.reportHint')}</p>
      <Segmented
        label={t('audit.period')}
        options={PERIODS.map((id) => ({ id, label: t('audit.lastDays', { count: id }) }))}
        value={days}
        onChange={setDays}
      />
      <Select<Language | 'theirs'>
        label={t('publishers.language')}
        options={[{ id: 'theirs', label: t('publishers.theirLanguage') }, ...listLanguageOptions(locale)]}
        value={language}
        onChange={setLanguage}
      />
    </FormDialog>
  );
}
