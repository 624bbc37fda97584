import { createContext } from 'react';
import type { Language } from '../../src-main/shared/language.ts';
import { useRequiredContext } from './useRequiredContext.ts';

/** The settings that every screen needs. */
export interface LocaleSettings {
  language: Language;
  /** The language with a region, for `Intl`. */
  locale: string;
  timeZone: string;
  /** Whether publishers' images are loaded (P6). */
  showsImages: boolean;
  /** Resolves to false if the host of `origin` has a private address, so that no image may be requested from it. */
  checkImageOrigin: (origin: string) => Promise<boolean>;
}

export const LocaleSettingsContext = createContext<LocaleSettings | null>(null);

export function useLocaleSettings(): LocaleSettings {
  return useRequiredContext(LocaleSettingsContext);
}
