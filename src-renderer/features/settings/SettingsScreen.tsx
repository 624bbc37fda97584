import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useHasRole, useSettings } from '../../api/settings.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { useVisibleItems } from '../../ui/feature.tsx';
import { Page } from '../../ui/layout.tsx';
import { useQueryParams } from '../../ui/navigation.ts';
import { Loading, Notice } from '../../ui/states.tsx';
import { Tabs } from '../../ui/Tabs.tsx';

export function SettingsScreen(): ReactNode {
  const { t } = useTranslation();
  const [{ tab }, setParams] = useQueryParams();
  const version = useSettings().data?.version;
  const tabs = useVisibleItems(({ settings }) => settings).map(({ id, label, Content }) => ({
    id,
    label: label(t),
    content: (
      <Suspense fallback={<Loading />}>
        <Content />
      </Suspense>
    ),
  }));

  return (
    <Page
      title={t('settings.title')}
      width="narrow"
      actions={<span className="soft">Copytaster {version}</span>}
    >
      <Tabs
        label={t('settings.title')}
        tabs={tabs}
        value={(tabs.find(({ id }) => id === tab) ?? tabs[0])?.id}
        onChange={(id) => setParams({ tab: id })}
      />
    </Page>
  );
}

/** Shown until `bot.contact` or `bot.infoUrl` is set, so that publishers can identify the crawler's operator (P1). */
export function ContactBanner(): ReactNode {
  const { t } = useTranslation();
  const settings = useSettings().data?.settings;
  const canChange = useHasRole('administrator');
  if (!settings || settings['bot.contact'] || settings['bot.infoUrl']) return null;
  const action = canChange && <LinkButton to="/settings?tab=crawler">{t('settings.addContact')}</LinkButton>;
  return (
    <Notice tone="warn" actions={action}>
      {t('settings.noContact')}
    </Notice>
  );
}
