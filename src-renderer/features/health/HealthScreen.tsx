import { CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  type SourceWarning,
  SOURCE_WARNING_KINDS,
  type SourceWarningKind,
} from '../../../src-main/modules/health/model.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Page, Section } from '../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { ActivityCell } from './Activity.tsx';
import { useSourceWarnings, useWarningText, useDismissWarnings } from './warnings.ts';

function WarningSection({
  kind,
  warnings,
}: {
  kind: SourceWarningKind;
  warnings: SourceWarning[];
}): ReactNode {
  const { t } = useTranslation();
  const formatWarning = useWarningText();
  const dismiss = useDismissWarnings();
  if (warnings.length === 0) return null;
  const isDismissible = kind === 'quiet' || kind === 'turnover';

  const columns: Column<SourceWarning>[] = [
    {
      header: t('health.source'),
      width: '28%',
      cell: ({ sourceId, title }) => <Link href={`/sources/${sourceId}`}>{title}</Link>,
    },
    { header: t('health.what'), cell: formatWarning },
    {
      header: t('health.activity'),
      width: '7rem',
      cell: ({ sourceId }) => <ActivityCell source={{ id: sourceId }} />,
    },
    {
      header: t('health.dismiss'),
      hideHeader: true,
      align: 'end',
      width: '3rem',
      cell: (warning) =>
        isDismissible && (
          <IconButton
            icon={X}
            label={t('health.dismissSource', { title: warning.title })}
            onPress={() => dismiss(kind, [warning])}
          />
        ),
    },
  ];
  const dismissAll = isDismissible && warnings.length > 1 && (
    <Button variant="quiet" onPress={() => dismiss(kind, warnings)}>
      {t('health.dismissAll')}
    </Button>
  );
  return (
    <Section title={t(`health.${kind}`)} hint={t(`health.${kind}Hint`)} actions={dismissAll}>
      <Table
        label={t(`health.${kind}`)}
        columns={columns}
        rows={warnings}
        getKey={({ sourceId }) => sourceId}
      />
    </Section>
  );
}

export function HealthScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      title={t('health.title')}
      intro={t('health.intro')}
      back={{ to: '/sources', label: t('health.allSources') }}
    >
      <Loaded query={useSourceWarnings()}>
        {(warnings) =>
          warnings.length === 0 ? (
            <EmptyState icon={CircleCheck} title={t('health.allWell')}>
              {t('health.allWellHint')}
            </EmptyState>
          ) : (
            SOURCE_WARNING_KINDS.map((kind) => (
              <WarningSection
                key={kind}
                kind={kind}
                warnings={warnings.filter((warning) => warning.kind === kind)}
              />
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
