import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { listLanguageOptions } from '../../../src-main/shared/unit-formatter.ts';
import type { Language } from '../../../src-main/shared/language.ts';
import { api, downloadFile } from '../../api/client.ts';
import { type PolicyStatus, usePolicy } from './queries.ts';
import { useHasRole, useSettings } from '../../api/settings.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { useLocaleSettings } from '../../ui/locale-settings.ts';
import { ExternalLink } from '../../ui/external.tsx';
import { useFormat } from '../../ui/format.ts';
import { DescriptionList, Section } from '../../ui/layout.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';

function DisclosureStatus({ exportedAt, outdated }: PolicyStatus['disclosure']): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (exportedAt === null) return <Notice>{t('policy.neverExported')}</Notice>;
  if (outdated) return <Notice tone="warn">{t('policy.outdated')}</Notice>;
  return <Notice tone="good">{t('policy.current', { date: format.date(exportedAt) })}</Notice>;
}

export function DisclosureTab(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLocaleSettings();
  const settings = useSettings().data?.settings;
  const canExport = useHasRole('editor');
  const save = useMutation({
    mutationFn: (language: Language) =>
      downloadFile(api.disclosure.$post({ json: { language } }), `crawler-${language}.html`),
  });
  const infoUrl = settings?.['bot.infoUrl'];
  return (
    <>
      <p className="soft">{t('policy.pageIntro')}</p>
      <Loaded query={usePolicy()}>{({ disclosure }) => <DisclosureStatus {...disclosure} />}</Loaded>
      {!settings?.['bot.contact'] && (
        <Notice
          tone="warn"
          actions={<LinkButton to="/settings?tab=crawler">{t('policy.setContact')}</LinkButton>}
        >
          {t('policy.noContact')}
        </Notice>
      )}
      <DescriptionList
        entries={[
          [
            t('policy.infoAddress'),
            infoUrl ? (
              <ExternalLink key="info" href={infoUrl} />
            ) : (
              <Link key="info" href="/settings?tab=crawler">
                {t('policy.notSet')}
              </Link>
            ),
          ],
        ]}
      />
      <Section title={t('policy.savePage')}>
        <div className="cluster">
          {listLanguageOptions(locale).map(({ id, label }) => (
            <Button key={id} icon={Download} isDisabled={!canExport} onPress={() => save.mutate(id)}>
              {label}
            </Button>
          ))}
        </div>
      </Section>
    </>
  );
}

export function DisclosureBanner(): ReactNode {
  const { t } = useTranslation();
  const isOutdated = usePolicy().data?.disclosure.outdated;
  if (!useHasRole('editor') || !isOutdated) return null;
  return (
    <Notice tone="warn" actions={<LinkButton to="/settings?tab=disclosure">{t('policy.renew')}</LinkButton>}>
      {t('policy.outdated')}
    </Notice>
  );
}
