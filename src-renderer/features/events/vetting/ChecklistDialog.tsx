import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, FormDialog } from '../../../ui/Dialog.tsx';
import { Checkbox } from '../../../ui/fields.tsx';
import { EmptyState, Loaded } from '../../../ui/states.tsx';

interface ChecklistDialogProps<Item> {
  query: UseQueryResult<Item[]>;
  title: string;
  hint: string;
  emptyTitle: string;
  getSubmitLabel: (count: number) => string;
  isPreselected?: (item: Item) => boolean;
  renderItem: (item: Item) => ReactNode;
  /** Tells the server not to suggest `item` again. */
  onDismiss: (item: Item) => Promise<unknown>;
  onSubmit: (items: Item[]) => Promise<unknown>;
  onClose: () => void;
}

function Checklist<Item>(props: ChecklistDialogProps<Item> & { initialItems: Item[] }): ReactNode {
  const { initialItems, title, hint, getSubmitLabel, isPreselected, renderItem, onSubmit, onClose } = props;
  const { t } = useTranslation();
  // A refetch must not change the items under the editor's ticks.
  const [items, setItems] = useState(initialItems);
  const [selected, setSelected] = useState(() => new Set(items.filter((item) => isPreselected?.(item))));
  const dismiss = useMutation({
    mutationFn: props.onDismiss,
    onSuccess(_, dismissed) {
      if (items.length === 1) onClose();
      setItems((previous) => previous.filter((item) => item !== dismissed));
      setSelected((previous) => previous.difference(new Set([dismissed])));
    },
  });
  return (
    <FormDialog
      {...{ title, onClose }}
      size="large"
      submitLabel={getSubmitLabel(selected.size)}
      isDisabled={selected.size === 0}
      onSubmit={() => onSubmit(items.filter((item) => selected.has(item)))}
    >
      <p className="soft">{hint}</p>
      <Checkbox
        isSelected={selected.size === items.length}
        onChange={(isAll) => setSelected(new Set(isAll ? items : []))}
      >
        {t('events.selectAll')}
      </Checkbox>
      <ul className="events-checklist">
        {items.map((item, index) => (
          <li key={index}>
            <Checkbox
              isSelected={selected.has(item)}
              onChange={() => setSelected(selected.symmetricDifference(new Set([item])))}
            >
              {renderItem(item)}
            </Checkbox>
            <Button variant="quiet" onPress={() => !dismiss.isPending && dismiss.mutate(item)}>
              {t('events.dismissSuggestion')}
            </Button>
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}

/** Lists suggestions, of which the editor accepts any number at once. */
export function ChecklistDialog<Item>(props: ChecklistDialogProps<Item>): ReactNode {
  const { query, title, emptyTitle, onClose } = props;
  if (query.data?.length) return <Checklist {...props} initialItems={query.data} />;
  return (
    <Dialog {...{ title, onClose }} size="large">
      <Loaded query={query}>{() => <EmptyState title={emptyTitle} />}</Loaded>
    </Dialog>
  );
}
