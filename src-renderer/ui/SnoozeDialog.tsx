import { fromAbsolute, getDayOfWeek, parseDateTime } from '@internationalized/date';
import { type ReactNode, useState } from 'react';
import { Menu, MenuItem } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { HOUR } from '../../src-main/shared/units.ts';
import { Button } from './Button.tsx';
import { createLazyComponent } from './lazy.tsx';
import { useLocaleSettings } from './locale-settings.ts';
import { Dialog, DialogActions } from './Dialog.tsx';
import { Form, TextField } from './fields.tsx';
import { useFormat } from './format.ts';
import { Spacer } from './layout.tsx';

const DateField = createLazyComponent(() => import('./DateField.tsx'), 'DateField');

type Preset = 'snoozeHour' | 'snoozeLater' | 'snoozeTomorrow' | 'snoozeNextWeek';

function getSnoozePresets(now: number, timeZone: string): [Preset, number][] {
  const morning = fromAbsolute(now, timeZone).set({ hour: 8, minute: 0, second: 0, millisecond: 0 });
  const getMorningAfterDays = (days: number): number => morning.add({ days }).toDate().getTime();
  return [
    ['snoozeHour', now + HOUR],
    ['snoozeLater', now + 4 * HOUR],
    ['snoozeTomorrow', getMorningAfterDays(1)],
    ['snoozeNextWeek', getMorningAfterDays(7 - getDayOfWeek(morning, 'en', 'mon'))],
  ];
}

interface SnoozeDialogProps {
  /** The dialog closes itself after calling this. */
  onSnooze: (until: number, note: string | null) => void;
  onClose: () => void;
}

export function SnoozeDialog({ onSnooze, onClose }: SnoozeDialogProps): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useLocaleSettings();
  const format = useFormat();
  const [now] = useState(Date.now);
  const [inputText, setInputText] = useState('');
  const [note, setNote] = useState('');
  // While a year is being typed, the field can hold one of five or six digits.
  const custom = /^\d{4}-/.test(inputText) ? parseDateTime(inputText).toDate(timeZone).getTime() : null;
  const isPast = custom !== null && custom <= now;

  function submitSnooze(until: number): void {
    onSnooze(until, note.trim() || null);
    onClose();
  }

  return (
    <Dialog title={t('common.snoozeUntil')} size="small" onClose={onClose}>
      <Menu aria-label={t('common.snoozeUntil')} className="menu menu-inline" autoFocus="first">
        {getSnoozePresets(now, timeZone).map(([id, until]) => (
          <MenuItem
            key={id}
            className="menu-item"
            textValue={t(`common.${id}`)}
            onAction={() => submitSnooze(until)}
          >
            {t(`common.${id}`)}
            <Spacer />
            <span className="soft">{format.moment(until)}</span>
          </MenuItem>
        ))}
      </Menu>
      <Form onSubmit={() => custom !== null && !isPast && submitSnooze(custom)}>
        <DateField
          withTime
          label={t('common.snoozeCustom')}
          value={inputText}
          onChange={setInputText}
          error={isPast ? t('common.snoozePast') : null}
        />
        <TextField label={t('common.optionalNote')} value={note} onChange={setNote} />
        <DialogActions>
          <Button type="submit" variant="primary" isDisabled={custom === null || isPast}>
            {t('common.snooze')}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
