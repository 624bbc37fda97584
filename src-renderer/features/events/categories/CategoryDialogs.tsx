import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  CATEGORY_LIMITS,
  type Category,
  type CategoryOverview,
} from '../../../../src-main/modules/events/model/category.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Select, TextField } from '../../../ui/fields.tsx';
import { toCategoryOptions, useCategories } from './useCategories.ts';

export type CategoryRow = CategoryOverview['categories'][number];

const NO_CATEGORY = 0;

export function NameDialog({
  category,
  onClose,
}: {
  category: Category | undefined;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [name, setName] = useState(category?.name ?? '');

  async function saveName(): Promise<void> {
    const { undo } = await (category
      ? fetchJson(api.categories[':id'].$patch({ ...toIdParam(category.id), json: { name } }))
      : fetchJson(api.categories.$post({ json: { name } })));
    feedback.showUndoable({ message: t('categories.saved'), undo });
  }

  return (
    <FormDialog
      title={t(category ? 'categories.rename' : 'categories.add')}
      submitLabel={t('common.save')}
      size="small"
      isDisabled={name.trim() === ''}
      onSubmit={saveName}
      onClose={onClose}
    >
      <TextField
        label={t('events.name')}
        hint={t(category ? 'categories.renameHint' : 'categories.addHint')}
        maxLength={CATEGORY_LIMITS.nameLength}
        value={name}
        onChange={setName}
        autoFocus
      />
    </FormDialog>
  );
}

export function RemoveDialog({
  category,
  onClose,
}: {
  category: CategoryRow;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const [targetId, setTargetId] = useState<number | null>(category.suggestedId);
  const options = toCategoryOptions(useCategories().data).filter(({ id }) => id !== category.id);
  const isDeletion = targetId === NO_CATEGORY;

  async function removeCategory(): Promise<void> {
    const removals = [{ id: category.id, into: targetId || null }];
    const { undo } = await fetchJson(api.categories.remove.$post({ json: { removals } }));
    feedback.showUndoable({ message: t(isDeletion ? 'categories.deleted' : 'categories.merged'), undo });
  }

  return (
    <FormDialog
      title={t('categories.remove', { name: category.name })}
      submitLabel={t(isDeletion ? 'categories.delete' : 'categories.merge')}
      size="small"
      danger={isDeletion}
      isDisabled={targetId === null}
      onSubmit={removeCategory}
      onClose={onClose}
    >
      <Select
        label={t('categories.moveTo')}
        placeholder={t('categories.choose')}
        hint={t('categories.removeHint', { count: category.eventCount })}
        options={[{ id: NO_CATEGORY, label: t('categories.none') }, ...options]}
        value={targetId}
        onChange={setTargetId}
      />
    </FormDialog>
  );
}
