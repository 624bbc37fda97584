import type { Language } from '../shared/language.ts';
import de from './de/index.ts';
import en from './en/index.ts';
import es from './es/index.ts';
import fr from './fr/index.ts';

/** The messages of one language, by area. A message's key is `area.name`; English defines the keys. */
export type Messages = typeof en;

/** A missing language, area or key is a type error. */
export const MESSAGES: Record<Language, Messages> = { en, de, fr, es };
