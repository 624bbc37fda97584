import type { TFunction } from 'i18next';
import { createTranslator } from './index.ts';
import { createUnitFormatter, type UnitFormatter } from '../../shared/unit-formatter.ts';
import { type Language, getLanguageLocale } from '../../shared/language.ts';
import type { Settings } from '../../shared/settings.ts';

/** Translator and formatters for text sent to a publisher: their language, with the newsroom's time zone named. */
export interface LocaleFormatter extends UnitFormatter {
  language: Language;
  t: TFunction;
  newsroom: string;
  formatDate(instant: number): string;
  formatDateTime(instant: number): string;
}

export function createLocaleFormatter(language: Language, settings: Settings): LocaleFormatter {
  const dateOptions = {
    timeZone: settings['desk.timeZone'],
    day: 'numeric',
    month: 'long',
    year: 'numeric',
  } as const;
  const dateFormat = new Intl.DateTimeFormat(getLanguageLocale(language), dateOptions);
  const dateTimeFormat = new Intl.DateTimeFormat(getLanguageLocale(language), {
    ...dateOptions,
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return {
    ...createUnitFormatter(language),
    language,
    t: createTranslator(language),
    newsroom: settings['newsroom.name'],
    formatDate: (instant) => dateFormat.format(instant),
    formatDateTime: (instant) => dateTimeFormat.format(instant),
  };
}
