/** The supported languages, each named in itself. Each has a directory of messages in `locales/`. */
export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch', fr: 'Français', es: 'Español' };
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** English uses British date and number formats. */
export const getLanguageLocale = (language: Language): string => (language === 'en' ? 'en-GB' : language);

/** Returns the language of a tag such as `de-AT` or `fr_FR.UTF-8`, or undefined if it is unsupported. */
export function parseLanguageTag(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_.]/)[0]);
}
