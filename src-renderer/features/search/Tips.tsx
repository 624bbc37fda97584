import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../ui/states.tsx';

export function Tips(): ReactNode {
  const { t } = useTranslation();
  const tips = (
    <dl className="search-tips">
      {(['phrase', 'or', 'not', 'prefix', 'suffix', 'title'] as const).map((tip) => (
        <div key={tip}>
          <dt>{t(`search.${tip}Example`)}</dt>
          <dd className="soft">{t(`search.${tip}Tip`)}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <EmptyState title={t('search.start')} actions={tips}>
      {t('search.startHint')}
    </EmptyState>
  );
}
