import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { I18nProvider } from 'react-aria-components';
import { I18nextProvider } from 'react-i18next';
import { createI18n } from '../../src-main/platform/i18n/index.ts';
import { type Language, parseLanguageTag, getLanguageLocale } from '../../src-main/shared/language.ts';
import { checkImageOrigin } from './image-origins.ts';
import { useSettings } from '../api/settings.ts';
import { LocaleSettingsContext } from '../ui/locale-settings.ts';
import { THEMES, usePreference } from '../ui/preferences.ts';

/** Returns the system's regional locale for `language`, such as `de-CH`, or else the language's default locale. */
function resolveLocale(language: Language): string {
  const systemLocale = navigator.languages.find(
    (tag) => parseLanguageTag(tag) === language && /^\w\w-\w+$/.test(tag),
  );
  return systemLocale ?? getLanguageLocale(language);
}

export function LocaleSettingsProvider({ children }: { children: ReactNode }): ReactNode {
  const { settings, user } = useSettings().data ?? {};
  // Falls back to the system's language and time zone until the settings have loaded, as on the sign-in screen.
  const language =
    user?.language ??
    settings?.['desk.language'] ??
    navigator.languages.map(parseLanguageTag).find(Boolean) ??
    'en';
  const timeZone = settings?.['desk.timeZone'] ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const showsImages = settings?.['desk.pictures'] ?? false;
  const [theme] = usePreference('theme', THEMES);
  const i18n = useMemo(() => createI18n(language), [language]);
  const localeSettings = useMemo(
    () => ({
      language,
      locale: resolveLocale(language),
      timeZone,
      showsImages,
      checkImageOrigin,
    }),
    [language, timeZone, showsImages],
  );

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return (
    <LocaleSettingsContext value={localeSettings}>
      <I18nextProvider i18n={i18n}>
        <I18nProvider locale={localeSettings.locale}>{children}</I18nProvider>
      </I18nextProvider>
    </LocaleSettingsContext>
  );
}
