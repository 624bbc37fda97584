import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type SourceWarning, SOURCE_WARNING_KINDS } from '../../../src-main/modules/health/model.ts';
import type { StoryFilter } from '../../../src-main/modules/stories/model/story.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands/registry.ts';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Notice } from '../../ui/states.tsx';
import { HEALTH_PATH, useSourceWarning, useSourceWarnings, useWarningText } from './warnings.ts';

export function HealthCommand(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  useCommands([
    {
      id: 'go.health',
      label: t('health.title'),
      group: 'go',
      icon: Activity,
      run: () => navigate(HEALTH_PATH),
    },
  ]);
  return null;
}

function Warning({ children }: { children: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice
      tone="warn"
      actions={
        <LinkButton to={HEALTH_PATH} variant="quiet">
          {t('health.show')}
        </LinkButton>
      }
    >
      {children}
    </Notice>
  );
}

function Summary({ warnings }: { warnings: SourceWarning[] }): ReactNode {
  const { t } = useTranslation();
  const byKind = Map.groupBy(warnings, ({ kind }) => kind);
  const counts = SOURCE_WARNING_KINDS.filter((kind) => byKind.has(kind)).map((kind) =>
    t(`health.${kind}Count`, { count: byKind.get(kind)?.length ?? 0 }).replace(' ', '\u00a0'),
  );
  return counts.length > 0 && <Warning>{t('health.summary', { list: counts.join(', ') })}</Warning>;
}

export function SourcesWarningNotice(): ReactNode {
  return <Summary warnings={useSourceWarnings().data ?? []} />;
}

/** Shows a summary of source warnings above the inbox, or one source's warning above that source's stories. */
export function StoryListWarningNotice({ filter }: { filter: StoryFilter }): ReactNode {
  const warnings = useSourceWarnings().data ?? [];
  const formatWarning = useWarningText();
  const sourceWarning = useSourceWarning(filter.sourceId);
  if (filter.sourceId !== undefined)
    return sourceWarning && <Warning>{formatWarning(sourceWarning)}</Warning>;
  const { view, folderId } = filter;
  if (view !== 'inbox' && view !== 'all') return null;
  return (
    <Summary
      warnings={warnings.filter((warning) => folderId === undefined || warning.folderId === folderId)}
    />
  );
}
