import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { RuleSummary } from '../../../../src-main/modules/events/model/standing-rule.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Checkbox } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Page } from '../../../ui/layout.tsx';
import { EmptyState, Loaded } from '../../../ui/states.tsx';
import { type Column, Table } from '../../../ui/Table.tsx';
import { useCategories } from '../categories/useCategories.ts';
import { useTownName } from '../towns.ts';
import { RuleDialog } from './RuleDialog.tsx';

function RemoveDialog({ rule, onClose }: { rule: RuleSummary; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [shouldRevoke, setShouldRevoke] = useState(false);

  async function removeRule(): Promise<void> {
    const query = { revoke: String(shouldRevoke) };
    const { undo } = await fetchJson(api['event-rules'][':id'].$delete({ ...toIdParam(rule.id), query }));
    feedback.showUndoable({ message: t('eventRules.deleted'), undo });
  }

  return (
    <FormDialog
      title={t('eventRules.delete')}
      submitLabel={t('eventRules.delete')}
      size="small"
      danger
      onSubmit={removeRule}
      onClose={onClose}
    >
      <p>{t(rule.action === 'category' ? 'eventRules.deleteCategoryHint' : 'eventRules.deleteHint')}</p>
      {rule.decidedCount > 0 && (
        <Checkbox isSelected={shouldRevoke} onChange={setShouldRevoke} hint={t('eventRules.revokeHint')}>
          {t('eventRules.revoke', { count: rule.decidedCount })}
        </Checkbox>
      )}
    </FormDialog>
  );
}

export function RulesScreen(): ReactNode {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const getTownName = useTownName();
  const categories = useCategories().data;
  const [dialog, setDialog] = useState<
    { kind: 'edit'; rule?: RuleSummary } | { kind: 'remove'; rule: RuleSummary } | null
  >(null);
  const rules = useQuery({
    queryKey: [['eventRules', 'events', 'categories', 'sources', 'people'], 'rules'],
    queryFn: () => fetchJson(api['event-rules'].$get()),
  });
  const getCategoryName = (id: number | null): string =>
    categories?.find((each) => each.id === id)?.name ?? '–';
  const describeConditions = (rule: RuleSummary): string =>
    joinNonEmpty([
      rule.sourceId !== null && t('eventRules.ifSource', { name: rule.sourceName ?? '–' }),
      rule.venue !== null && t('eventRules.ifVenue', { name: rule.venue }),
      rule.categoryId !== null && t('eventRules.ifCategory', { name: getCategoryName(rule.categoryId) }),
      rule.words !== null &&
        t(rule.searchesDescription ? 'eventRules.ifText' : 'eventRules.ifTitle', { words: rule.words }),
    ]);
  const describeAction = ({ action, targetId }: RuleSummary): string => {
    if (action === 'category') return t('eventRules.ifCategory', { name: getCategoryName(targetId) });
    return action === 'town'
      ? t('eventRules.toTown', { name: getTownName(targetId!) || '–' })
      : t(`eventRules.action_${action}`);
  };
  const columns: Column<RuleSummary>[] = [
    {
      header: t('eventRules.conditions'),
      cell: (rule) => (
        <div className="events-summary">
          <span>{describeConditions(rule)}</span>
          {rule.pausedBy && <span className="events-warn">{t(`eventRules.paused_${rule.pausedBy}`)}</span>}
        </div>
      ),
    },
    { header: t('eventRules.action'), width: '10rem', cell: describeAction },
    {
      header: t('eventRules.author'),
      width: '8rem',
      cell: ({ by, at }) => joinNonEmpty([by, format.moment(at)]),
    },
    {
      header: t('eventRules.decided'),
      align: 'end',
      width: '6rem',
      cell: ({ action, decidedCount }) =>
        action === 'category' ? '–' : decidedCount.toLocaleString(i18n.language),
    },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '6rem',
      cell: (rule) => (
        <>
          <IconButton
            icon={Pencil}
            label={t('eventRules.edit')}
            onPress={() => setDialog({ kind: 'edit', rule })}
          />
          <IconButton
            icon={Trash2}
            label={t('eventRules.delete')}
            onPress={() => setDialog({ kind: 'remove', rule })}
          />
        </>
      ),
    },
  ];
  const addButton = (
    <Button variant="primary" icon={Plus} onPress={() => setDialog({ kind: 'edit' })}>
      {t('eventRules.add')}
    </Button>
  );
  return (
    <Page title={t('eventRules.title')} intro={t('eventRules.intro')} actions={addButton}>
      <Loaded query={rules}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label={t('eventRules.title')} columns={columns} rows={rows} getKey={({ id }) => id} />
          ) : (
            <EmptyState icon={Workflow} title={t('eventRules.empty')}>
              {t('eventRules.emptyHint')}
            </EmptyState>
          )
        }
      </Loaded>
      {dialog?.kind === 'edit' && <RuleDialog rule={dialog.rule} onClose={() => setDialog(null)} />}
      {dialog?.kind === 'remove' && <RemoveDialog rule={dialog.rule} onClose={() => setDialog(null)} />}
    </Page>
  );
}
