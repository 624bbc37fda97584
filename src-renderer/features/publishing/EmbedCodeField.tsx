import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyField } from '../../ui/CopyField.tsx';

/** `siteUrl` ends with a slash. */
export function EmbedCodeField({ siteUrl }: { siteUrl: string }): ReactNode {
  const { t } = useTranslation();
  const code = `<iframe src="${siteUrl}embed.html" title="${t('publishing.kicker')}" width="100%" height="720" style="border: 0"></iframe>`;
  return <CopyField label={t('publishing.embedCode')} value={code} />;
}
