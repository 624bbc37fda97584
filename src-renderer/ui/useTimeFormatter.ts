import { useMemo } from 'react';
import {
  createEventTimeFormatter,
  type EventTimeFormatter,
} from '../../src-main/modules/events/model/times.ts';
import { useLocaleSettings } from './locale-settings.ts';

/** Formats the dates of events in `timeZone`, in the user's language. */
export function useTimeFormatter(timeZone: string): EventTimeFormatter {
  const { language, locale } = useLocaleSettings();
  return useMemo(
    () => createEventTimeFormatter(language, { timeZone, country: new Intl.Locale(locale).region ?? null }),
    [language, locale, timeZone],
  );
}
