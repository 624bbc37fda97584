import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ItemRef,
  type PublisherRequest,
  REQUEST_KINDS,
} from '../../../../src-main/modules/publishers/model/request.ts';
import { toInstant, toLocalTime } from '../../../../src-main/shared/time-zones.ts';
import { api, fetchJson, toIdParam } from '../../../api/client.ts';
import { DateField } from '../../../ui/DateField.tsx';
import { useLocaleSettings } from '../../../ui/locale-settings.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { Segmented, TextField } from '../../../ui/fields.tsx';
import { useNavigateTo } from '../../../ui/navigation.ts';
import { getRequestPath } from '../paths.ts';
import { requestApi, useRefetchRequests } from './queries.ts';

interface RequestDialogProps {
  /** With an id, that request is edited. */
  initial?: Partial<PublisherRequest>;
  /** The story or event that `initial.target` names. */
  item?: ItemRef;
  onClose: () => void;
}

export function RequestDialog({ initial = {}, item, onClose }: RequestDialogProps): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useLocaleSettings();
  const navigate = useNavigateTo();
  const refetchRequests = useRefetchRequests();
  const { id, kind = 'exclusion', target = '', sender = '', note = '' } = initial;
  const [draft, setDraft] = useState({ kind, target, sender, note });
  const [received, setReceived] = useState(() =>
    new Date(toLocalTime(initial.receivedAt ?? Date.now(), timeZone)).toISOString().slice(0, 16),
  );
  const bindField = <Name extends keyof typeof draft>(name: Name) => ({
    value: draft[name],
    onChange: (value: (typeof draft)[Name]) => setDraft({ ...draft, [name]: value }),
  });
  const localTimeMs = Date.parse(`${received}Z`);

  async function saveRequest(): Promise<void> {
    const json = { ...draft, receivedAt: toInstant(localTimeMs, timeZone) };
    const namedItem = draft.target === target ? item : undefined;
    if (id === undefined)
      navigate(
        getRequestPath((await fetchJson(api.requests.$post({ json: { ...json, item: namedItem } }))).id),
      );
    else await fetchJson(requestApi.$patch({ ...toIdParam(id), json }));
    await refetchRequests();
  }

  return (
    <FormDialog
      title={t(id === undefined ? 'requests.logTitle' : 'requests.editTitle')}
      submitLabel={t(id === undefined ? 'requests.logSubmit' : 'common.save')}
      isDisabled={draft.target.trim() === '' || !(localTimeMs > 0)}
      onSubmit={saveRequest}
      onClose={onClose}
    >
      <Segmented
        label={t('requests.kindLabel')}
        options={REQUEST_KINDS.map((each) => ({ id: each, label: t(`requests.kind_${each}`) }))}
        {...bindField('kind')}
      />
      <TextField
        label={t(draft.kind === 'exclusion' ? 'publishers.scope' : 'requests.target')}
        hint={t('requests.targetHint')}
        autoFocus
        {...bindField('target')}
      />
      <div className="field-row">
        <TextField
          label={t('requests.sender')}
          hint={t('requests.senderHint')}
          maxLength={500}
          {...bindField('sender')}
        />
        <DateField
          label={t('requests.received')}
          hint={t('requests.receivedHint')}
          withTime
          value={received}
          onChange={setReceived}
        />
      </div>
      <TextField label={t('requests.messageOptional')} rows={3} maxLength={20_000} {...bindField('note')} />
    </FormDialog>
  );
}
