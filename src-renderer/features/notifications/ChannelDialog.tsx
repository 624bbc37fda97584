import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  CHANNEL_KINDS,
  MAX_CHANNEL_NAME,
  type ChannelSchedule,
  type ChannelStatus,
  type ExternalChannelKind,
  type SavedChannel,
} from '../../../src-main/modules/notifications/model/channel.ts';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { TimeField } from '../../ui/DateField.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Checkbox, Segmented, Select, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { getChannelName, useRefetchChannels } from './queries.ts';

const DEFAULT_SCHEDULE: ChannelSchedule = {
  quietFrom: null,
  quietUntil: null,
  digestTime: null,
  briefingTime: '07:00',
  briefingWeekdaysOnly: false,
};
const SUGGESTED_QUIET_HOURS = { quietFrom: '22:00', quietUntil: '07:00' };
const SUGGESTED_DIGEST_TIME = '17:00';

interface ScheduleFieldsProps {
  schedule: ChannelSchedule;
  hasDigest: boolean;
  onChange: (changes: Partial<ChannelSchedule>) => void;
}

function ScheduleFields({ schedule, hasDigest, onChange }: ScheduleFieldsProps): ReactNode {
  const { t } = useTranslation();
  const renderTimeField = (key: 'quietFrom' | 'quietUntil' | 'digestTime' | 'briefingTime'): ReactNode =>
    schedule[key] !== null && (
      <TimeField
        label={t(`notifications.${key}`)}
        value={schedule[key]}
        onChange={(time) => onChange({ [key]: time })}
      />
    );
  return (
    <>
      <p className="notifications-schedule-hint soft">{t('notifications.scheduleHint')}</p>
      {hasDigest && (
        <div className="field-row">
          <Select
            label={t('notifications.digest')}
            options={(['hourly', 'daily'] as const).map((id) => ({ id, label: t(`notifications.${id}`) }))}
            value={schedule.digestTime === null ? 'hourly' : 'daily'}
            onChange={(id) => onChange({ digestTime: id === 'daily' ? SUGGESTED_DIGEST_TIME : null })}
          />
          {renderTimeField('digestTime') || <span />}
        </div>
      )}
      <div className="field-row">
        <Select
          label={t('notifications.trigger_briefing')}
          options={(['everyDay', 'weekdays'] as const).map((id) => ({ id, label: t(`notifications.${id}`) }))}
          value={schedule.briefingWeekdaysOnly ? 'weekdays' : 'everyDay'}
          onChange={(id) => onChange({ briefingWeekdaysOnly: id === 'weekdays' })}
        />
        {renderTimeField('briefingTime')}
      </div>
      <Checkbox
        hint={t('notifications.quietHint')}
        isSelected={schedule.quietFrom !== null}
        onChange={(isOn) => onChange(isOn ? SUGGESTED_QUIET_HOURS : { quietFrom: null, quietUntil: null })}
      >
        {t('notifications.quietHours')}
      </Checkbox>
      {schedule.quietFrom !== null && (
        <div className="field-row">
          {renderTimeField('quietFrom')}
          {renderTimeField('quietUntil')}
        </div>
      )}
    </>
  );
}

interface ChannelDialogProps {
  /** Undefined when adding a channel. */
  channel: ChannelStatus | undefined;
  hasMailServer: boolean;
  onSaved: (saved: SavedChannel) => void;
  onClose: () => void;
}

export function ChannelDialog({ channel, hasMailServer, onSaved, onClose }: ChannelDialogProps): ReactNode {
  const { t } = useTranslation();
  const refetchChannels = useRefetchChannels();
  const [newKind, setNewKind] = useState<ExternalChannelKind>('email');
  const [schedule, setSchedule] = useState<ChannelSchedule>(channel ?? DEFAULT_SCHEDULE);
  const [name, setName] = useState(channel?.name ?? '');
  const [to, setTo] = useState(channel?.target ?? '');
  const [url, setUrl] = useState('');
  const [token, setToken] = useState('');
  const kind = channel?.kind ?? newKind;
  const defaultName = t(`notifications.kind_${kind}`);

  async function saveChannel(): Promise<void> {
    const destination = kind === 'email' ? { to } : { url, token: kind === 'ntfy' ? token : '' };
    const json = { ...schedule, ...destination, name: name.trim() || defaultName };
    onSaved(
      await (channel
        ? fetchJson(api.channels[':id'].$patch({ ...toIdParam(channel.id), json }))
        : fetchJson(api.channels.$post({ json: { ...json, kind: newKind } }))),
    );
    await refetchChannels();
  }

  return (
    <FormDialog
      title={channel ? getChannelName(t, channel) : t('notifications.addChannel')}
      submitLabel={t(channel ? 'common.save' : 'notifications.addChannel')}
      onSubmit={saveChannel}
      onClose={onClose}
    >
      {!channel && (
        <Segmented
          label={t('notifications.kind')}
          options={CHANNEL_KINDS.map((id) => ({ id, label: t(`notifications.kind_${id}`) }))}
          value={newKind}
          onChange={setNewKind}
        />
      )}
      {kind === 'email' && !hasMailServer && (
        <Notice tone="warn">{describeProblem(t, { code: 'smtpNotSetUp' })}</Notice>
      )}
      {kind !== 'desktop' && (
        <TextField
          label={t('notifications.name')}
          placeholder={defaultName}
          maxLength={MAX_CHANNEL_NAME}
          autoComplete="off"
          value={name}
          onChange={setName}
        />
      )}
      {kind === 'email' && (
        <TextField label={t('notifications.recipient')} inputMode="email" value={to} onChange={setTo} />
      )}
      {kind !== 'email' && kind !== 'desktop' && (
        <TextField
          label={t('notifications.url')}
          hint={
            channel
              ? t('notifications.urlKept', { host: channel.target })
              : t(`notifications.urlHint_${kind}`)
          }
          inputMode="url"
          autoComplete="off"
          value={url}
          onChange={setUrl}
        />
      )}
      {kind === 'ntfy' && (
        <TextField
          label={t('notifications.token')}
          type="password"
          autoComplete="new-password"
          value={token}
          onChange={setToken}
        />
      )}
      <ScheduleFields
        schedule={schedule}
        hasDigest={kind !== 'desktop'}
        onChange={(changes) => setSchedule({ ...schedule, ...changes })}
      />
    </FormDialog>
  );
}
