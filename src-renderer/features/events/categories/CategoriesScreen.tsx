import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../ui/layout.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { CategoryList } from './CategoryList.tsx';
import { LabelMappings } from './LabelMappings.tsx';

export function CategoriesScreen(): ReactNode {
  const { t } = useTranslation();
  const [tab, setTab] = useState('list');
  return (
    <Page title={t('categories.title')} intro={t('categories.intro')}>
      <Tabs
        label={t('categories.title')}
        value={tab}
        onChange={setTab}
        tabs={[
          { id: 'list', label: t('categories.list'), content: <CategoryList /> },
          { id: 'labels', label: t('categories.labels'), content: <LabelMappings /> },
        ]}
      />
    </Page>
  );
}
