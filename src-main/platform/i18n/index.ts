import { createInstance, type i18n, type TFunction } from 'i18next';
import { MESSAGES, type Messages } from '../../locales/index.ts';
import type { Language } from '../../shared/language.ts';
import type { Problem, ProblemCode } from '../../shared/problem.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Messages };
  }
}

/** Messages and interpolated values are plain text. Callers that render HTML must escape the result. */
export function createI18n(language: Language): i18n {
  const instance = createInstance();
  void instance.init({
    lng: language,
    fallbackLng: false,
    initAsync: false,
    resources: { [language]: { translation: MESSAGES[language] } },
    interpolation: { escapeValue: false },
  });
  return instance;
}

export function createTranslator(language: Language): TFunction {
  return createI18n(language).t;
}

/** A `context` parameter selects the message `CODE_CONTEXT`, for codes with several message variants. */
export function describeProblem(t: TFunction, { code, params }: Problem): string {
  const key = params?.['context'] ? (`${code}_${params['context']}` as ProblemCode) : code;
  return t(`problems.${key}`, { replace: params });
}
