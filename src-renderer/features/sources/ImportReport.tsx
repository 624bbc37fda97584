import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { ImportLine } from '../../../src-main/modules/sources/model/source.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Badge, Notice } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';

const TONES = { refused: 'bad', added: 'good', known: 'neutral', skipped: 'neutral' } as const;
const OUTCOMES = ['added', 'known', 'refused'] as const;

/** Shows the outcome of each imported line, rejected lines first. */
export function ImportReport({ lines, onReset }: { lines: ImportLine[]; onReset: () => void }): ReactNode {
  const { t } = useTranslation();
  const {
    refused = [],
    added = [],
    known = [],
    skipped = [],
  } = Object.groupBy(lines, ({ outcome }) => outcome);
  const counts = { added: added.length, known: known.length, refused: refused.length };
  // A minified OPML file has all its sources on one line.
  const rows = [...refused, ...added, ...known, ...skipped].map((line, key) => ({ ...line, key }));
  const summary = OUTCOMES.filter((outcome) => outcome === 'added' || counts[outcome] > 0)
    .map((outcome) => t(`sources.${outcome}Lines`, { count: counts[outcome] }))
    .join(' ');

  const columns: Column<ImportLine>[] = [
    { header: t('sources.line'), width: '4rem', cell: ({ line }) => line },
    {
      header: t('sources.source'),
      cell: ({ title, address: url, sourceId }) => (
        <RowName
          name={title ?? url}
          to={sourceId === null ? undefined : `/sources/${sourceId}`}
          detail={title && url}
        />
      ),
    },
    {
      header: t('sources.outcome'),
      width: '45%',
      cell: ({ outcome, problem }) => (
        <span className="sources-state">
          <Badge tone={TONES[outcome]}>{t(`sources.${outcome}Line`)}</Badge>{' '}
          {problem && describeProblem(t, problem)}
        </span>
      ),
    },
  ];

  const actions = (
    <>
      <Button onPress={onReset}>{t('sources.importAnother')}</Button>
      <LinkButton to="/news" variant="primary">
        {t('app.goHome')}
      </LinkButton>
    </>
  );
  return (
    <>
      <Notice tone={refused.length > 0 ? 'warn' : 'good'} actions={actions}>
        <span role="alert">{summary}</span>
      </Notice>
      <Table label={t('sources.report')} columns={columns} rows={rows} getKey={({ key }) => key} />
    </>
  );
}
