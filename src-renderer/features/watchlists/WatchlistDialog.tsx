import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TAG_LENGTH } from '../../../src-main/modules/annotations/model.ts';
import {
  matchesArrivals,
  MAX_WATCHLIST_NAME,
  type WatchlistDraft,
} from '../../../src-main/modules/search/model/search.ts';
import { ScopeField } from '../search/ScopeField.tsx';
import { FilterFields } from '../search/FilterFields.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { useWatchlistChanges } from './queries.ts';
import { getNotificationPermission } from './WatchlistCommands.tsx';
import './watchlists.css';

interface WatchlistDialogProps {
  /** Edited if it has an `id`, otherwise created. */
  watchlist: WatchlistDraft & { id?: number };
  onClose: () => void;
}

export function WatchlistDialog({ watchlist, onClose }: WatchlistDialogProps): ReactNode {
  const { t } = useTranslation();
  const { save } = useWatchlistChanges();
  const [draft, setDraft] = useState(watchlist);
  const updateDraft = (changes: Partial<WatchlistDraft>): void => setDraft({ ...draft, ...changes });
  const defaultName = draft.query.replace(/["*]/g, '').trim().slice(0, MAX_WATCHLIST_NAME);
  const name = draft.name.trim() || defaultName;
  const hasRules = matchesArrivals(draft);
  const notify = hasRules && draft.notify && !draft.mute;

  function submitDraft(): Promise<void> {
    // Browsers show the permission prompt only in response to a user gesture.
    if (notify && getNotificationPermission() === 'default') void Notification.requestPermission();
    return save({ ...draft, name }, watchlist.id);
  }

  return (
    <FormDialog
      title={t(watchlist.id ? 'watchlists.edit' : 'watchlists.new')}
      submitLabel={t('watchlists.save')}
      isDisabled={!name}
      onSubmit={submitDraft}
      onClose={onClose}
    >
      <div className="watchlists-fields">
        <TextField
          label={t('watchlists.query')}
          hint={t('watchlists.queryHint')}
          autoFocus
          value={draft.query}
          onChange={(query) => updateDraft({ query })}
        />
        <TextField
          label={t('watchlists.name')}
          placeholder={defaultName}
          maxLength={MAX_WATCHLIST_NAME}
          value={draft.name}
          onChange={(inputText) => updateDraft({ name: inputText })}
        />
        <ScopeField value={draft} onChange={updateDraft} />
        <FilterFields
          value={draft.filters ?? {}}
          onChange={(filters) => updateDraft({ filters: { ...draft.filters, ...filters } })}
        />
        <TextField
          label={t('watchlists.tag')}
          placeholder={t('watchlists.noTag')}
          maxLength={MAX_TAG_LENGTH}
          isDisabled={!hasRules}
          value={draft.tag ?? ''}
          onChange={(tag) => updateDraft({ tag })}
        />
      </div>
      {!hasRules && <p className="field-hint">{t('watchlists.noArrivals')}</p>}
      <Checkbox
        hint={t(getNotificationPermission() === 'denied' ? 'watchlists.blocked' : 'watchlists.notifyHint')}
        isDisabled={draft.mute || !hasRules}
        isSelected={notify}
        onChange={(isOn) => updateDraft({ notify: isOn })}
      >
        {t('watchlists.notify')}
      </Checkbox>
      <Checkbox
        hint={t('watchlists.muteHint')}
        isDisabled={!hasRules}
        isSelected={hasRules && draft.mute}
        onChange={(mute) => updateDraft({ mute })}
      >
        {t('watchlists.mute')}
      </Checkbox>
    </FormDialog>
  );
}
