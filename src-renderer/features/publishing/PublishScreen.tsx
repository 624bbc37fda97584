import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TownProvider, useTown } from '../events/TownProvider.tsx';
import { Page } from '../../ui/layout.tsx';
import { useIsShared } from '../accounts/access.ts';
import { Exports } from './Exports.tsx';
import { OutputDirectorySection } from './OutputDirectorySection.tsx';
import { PublicUrls } from './PublicUrls.tsx';
import { SiteDesignSection } from './SiteDesignSection.tsx';
import { UploadSection } from './upload/UploadSection.tsx';
import './publishing.css';

function Publish(): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const isShared = useIsShared();
  return (
    <Page title={t('publishing.heading', { town: town.name })} intro={t('publishing.intro')}>
      <OutputDirectorySection />
      <UploadSection />
      {isShared && <PublicUrls town={town} />}
      <Exports />
      <SiteDesignSection />
    </Page>
  );
}

export function PublishScreen(): ReactNode {
  return (
    <TownProvider>
      <Publish />
    </TownProvider>
  );
}
