import { type CalendarDate, parseDate, parseDateTime, parseTime } from '@internationalized/date';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type FocusEvent, type KeyboardEvent, type ReactNode, use, useState } from 'react';
import * as Aria from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import { getFieldProps, type Labelled, FieldLayout } from './fields.tsx';
import './DateField.css';

/** Native date inputs use the browser's locale; these fields use the app's. `value` is ISO 8601 text or empty. */
interface DateTimeFieldProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
  isRequired?: boolean;
  isDisabled?: boolean;
}

/** Returns null if `parse` throws; `text` may be arbitrary input from the URL. */
function parseOrNull<Value>(parse: (text: string) => Value, text: string): Value | null {
  try {
    return parse(text);
  } catch {
    return null;
  }
}

/** Submits the form on Enter, as a text field does, after a blur has committed the field's value. */
function submitOnEnter({ key, currentTarget }: KeyboardEvent): void {
  if (key !== 'Enter') return;
  const submit = currentTarget.closest('form')?.querySelector<HTMLElement>('[type=submit]');
  submit?.focus();
  setTimeout(() => submit?.click());
}

function Segments(): ReactNode {
  const [date, time] = [use(Aria.DateFieldStateContext), use(Aria.TimeFieldStateContext)];
  const state = date ?? time;
  // A partly filled field would otherwise keep its last complete value without displaying it.
  function resolvePartialValue({ currentTarget, relatedTarget }: FocusEvent): void {
    const hasLeft = document.hasFocus() && !currentTarget.contains(relatedTarget);
    const emptySegments = state?.segments.filter(({ isPlaceholder }) => isPlaceholder) ?? [];
    if (!hasLeft || emptySegments.length === 0) return;
    // An hour without minutes, such as "19", means the full hour.
    if (emptySegments.every(({ type }) => type === 'minute')) state?.setSegment('minute', 0);
    else state?.setValue(null);
  }
  return (
    <div role="presentation" onBlurCapture={resolvePartialValue} onKeyDownCapture={submitOnEnter}>
      <Aria.DateInput className="input date-input">
        {(segment) => <Aria.DateSegment segment={segment} />}
      </Aria.DateInput>
    </div>
  );
}

interface DayPickerProps {
  day: CalendarDate | null;
  onPick: (day: CalendarDate) => void;
  isDisabled: boolean | undefined;
}

function DayPicker({ day, onPick, isDisabled }: DayPickerProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  function pickDay(picked: CalendarDate): void {
    onPick(picked);
    setOpen(false);
  }
  return (
    <Aria.DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Aria.Button aria-label={t('common.pickDay')} isDisabled={isDisabled}>
        <CalendarDays aria-hidden />
      </Aria.Button>
      <Aria.Popover className="popover" placement="bottom end" offset={4}>
        <Aria.Dialog aria-label={t('common.pickDay')} className="day-picker">
          <Aria.Calendar value={day} onChange={pickDay} autoFocus>
            <div className="day-picker-month">
              <Button slot="previous" variant="quiet" icon={ChevronLeft} />
              <Aria.Heading />
              <Button slot="next" variant="quiet" icon={ChevronRight} />
            </div>
            <Aria.CalendarGrid>{(date) => <Aria.CalendarCell date={date} />}</Aria.CalendarGrid>
          </Aria.Calendar>
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}

/** `2026-03-24`, or `2026-03-24T18:30` with `withTime`. */
export function DateField({ withTime, ...props }: DateTimeFieldProps & { withTime?: boolean }): ReactNode {
  const { value, onChange, isRequired, isDisabled } = props;
  const [day = '', time = '09:00'] = value.split('T');
  return (
    <Aria.DateField
      {...getFieldProps(props)}
      {...{ isRequired, isDisabled }}
      granularity={withTime ? 'minute' : 'day'}
      shouldForceLeadingZeros
      value={parseOrNull<Aria.DateValue>(withTime ? parseDateTime : parseDate, value)}
      onChange={(newValue) => onChange(newValue?.toString().slice(0, 16) ?? '')}
    >
      <FieldLayout {...props}>
        <div className="combo date-combo">
          <Segments />
          <DayPicker
            day={parseOrNull(parseDate, day)}
            onPick={(picked) => onChange(picked.toString() + (withTime ? `T${time}` : ''))}
            isDisabled={isDisabled}
          />
        </div>
      </FieldLayout>
    </Aria.DateField>
  );
}

/** `18:30`. */
export function TimeField(props: DateTimeFieldProps): ReactNode {
  const { value, onChange, isRequired, isDisabled } = props;
  return (
    <Aria.TimeField
      {...getFieldProps(props)}
      {...{ isRequired, isDisabled }}
      shouldForceLeadingZeros
      value={parseOrNull(parseTime, value)}
      onChange={(newValue) => onChange(newValue?.toString().slice(0, 5) ?? '')}
    >
      <FieldLayout {...props}>
        <Segments />
      </FieldLayout>
    </Aria.TimeField>
  );
}
