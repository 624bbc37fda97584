import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Merge, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CategoryOverview } from '../../../../src-main/modules/events/model/category.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Section, Spacer } from '../../../ui/layout.tsx';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { type Column, RowName, Table } from '../../../ui/Table.tsx';
import { type CategoryRow, NameDialog, RemoveDialog } from './CategoryDialogs.tsx';

type OpenDialog = { kind: 'name'; category?: CategoryRow } | { kind: 'remove'; category: CategoryRow };

function Overview({ categories, fillableCount }: CategoryOverview): ReactNode {
  const { t, i18n } = useTranslation();
  const feedback = useFeedback();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const { mutate: sendChange } = useMutation({
    mutationFn: ({ send }: { send: () => Promise<{ undo: number }>; message: string }) => send(),
    onSuccess: ({ undo }, { message }) => feedback.showUndoable({ message, undo }),
  });
  const regular = categories.filter(({ isLegacy }) => !isLegacy);
  const legacy = categories.filter(({ isLegacy }) => isLegacy);
  const removals = legacy.flatMap(({ id, suggestedId }) => (suggestedId ? { id, into: suggestedId } : []));

  function renderMoveButton(category: CategoryRow, offset: -1 | 1): ReactNode {
    const index = regular.indexOf(category);
    const ids = regular
      .map(({ id }) => id)
      .toSpliced(index, 1)
      .toSpliced(index + offset, 0, category.id);
    const send = (): Promise<{ undo: number }> => fetchJson(api.categories.order.$post({ json: { ids } }));
    return (
      <IconButton
        icon={offset < 0 ? ArrowUp : ArrowDown}
        label={t(offset < 0 ? 'categories.moveUp' : 'categories.moveDown', { name: category.name })}
        isDisabled={!regular[index + offset]}
        onPress={() => sendChange({ send, message: t('categories.reordered') })}
      />
    );
  }

  function describeSuggestion({ suggestedId }: CategoryRow): string | undefined {
    const name = categories.find(({ id }) => id === suggestedId)?.name;
    return name && t('categories.suggested', { name });
  }

  const columns: Column<CategoryRow>[] = [
    { header: t('events.name'), cell: (row) => <RowName name={row.name} detail={describeSuggestion(row)} /> },
    {
      header: t('categories.upcoming'),
      align: 'end',
      width: '11rem',
      cell: ({ eventCount }) => eventCount.toLocaleString(i18n.language),
    },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '11rem',
      cell: (category) => (
        <>
          {!category.isLegacy && renderMoveButton(category, -1)}
          {!category.isLegacy && renderMoveButton(category, 1)}
          <IconButton
            icon={Pencil}
            label={t('categories.rename')}
            onPress={() => setDialog({ kind: 'name', category })}
          />
          <IconButton
            icon={Merge}
            label={t('categories.remove', { name: category.name })}
            onPress={() => setDialog({ kind: 'remove', category })}
          />
        </>
      ),
    },
  ];
  const fillCategories = (): void =>
    sendChange({ send: () => fetchJson(api.categories.fill.$post()), message: t('categories.filled') });
  const mergeSuggested = (): void =>
    sendChange({
      send: () => fetchJson(api.categories.remove.$post({ json: { removals } })),
      message: t('categories.merged'),
    });
  return (
    <div className="stack">
      {fillableCount > 0 && (
        <Notice actions={<Button onPress={fillCategories}>{t('categories.fill')}</Button>}>
          {t('categories.fillable', { count: fillableCount })}
        </Notice>
      )}
      <div className="cluster">
        <p className="soft">{t('categories.listHint')}</p>
        <Spacer />
        <Button icon={Plus} onPress={() => setDialog({ kind: 'name' })}>
          {t('categories.add')}
        </Button>
      </div>
      <Table label={t('categories.list')} columns={columns} rows={regular} getKey={({ id }) => id} />
      {legacy.length > 0 && (
        <Section
          title={t('categories.legacy')}
          hint={t('categories.legacyHint')}
          actions={
            removals.length > 0 && <Button onPress={mergeSuggested}>{t('categories.mergeSuggested')}</Button>
          }
        >
          <Table label={t('categories.legacy')} columns={columns} rows={legacy} getKey={({ id }) => id} />
        </Section>
      )}
      {dialog?.kind === 'name' && <NameDialog category={dialog.category} onClose={() => setDialog(null)} />}
      {dialog?.kind === 'remove' && (
        <RemoveDialog category={dialog.category} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}

export function CategoryList(): ReactNode {
  const overview = useQuery({
    queryKey: [['categories', 'events', 'settings'], 'overview'],
    queryFn: () => fetchJson(api.categories.overview.$get()),
  });
  return <Loaded query={overview}>{(data) => <Overview {...data} />}</Loaded>;
}
