import type { Language } from '../../../shared/language.ts';
import type { BuiltInCategory } from './category.ts';

/** Listed rather than derived from the names, so that a reworded translation breaks no link or subscription. */
const TRANSLATED_SLUGS: Record<BuiltInCategory, Record<Exclude<Language, 'en'>, string>> = {
  music: { de: 'musik', fr: 'musique', es: 'musica' },
  stage: { de: 'theater', fr: 'spectacles', es: 'teatro' },
  film: { de: 'film', fr: 'cinema', es: 'cine' },
  exhibitions: { de: 'ausstellungen', fr: 'expositions', es: 'exposiciones' },
  books: { de: 'literatur', fr: 'livres', es: 'literatura' },
  family: { de: 'familie', fr: 'famille', es: 'familia' },
  learning: { de: 'vortraege', fr: 'conferences', es: 'charlas' },
  crafts: { de: 'kreativ', fr: 'ateliers', es: 'talleres' },
  games: { de: 'spiele', fr: 'jeux', es: 'juegos' },
  sports: { de: 'sport', fr: 'sport', es: 'deporte' },
  outdoors: { de: 'natur', fr: 'nature', es: 'naturaleza' },
  health: { de: 'gesundheit', fr: 'sante', es: 'salud' },
  food: { de: 'essen-trinken', fr: 'gastronomie', es: 'gastronomia' },
  markets: { de: 'maerkte', fr: 'marches', es: 'mercados' },
  festivals: { de: 'feste', fr: 'fetes', es: 'fiestas' },
  nightlife: { de: 'party', fr: 'soirees', es: 'vida-nocturna' },
  community: { de: 'treffs', fr: 'vie-associative', es: 'comunidad' },
  civic: { de: 'politik', fr: 'vie-citoyenne', es: 'politica' },
  faith: { de: 'religion', fr: 'religion', es: 'religion' },
};
const translationsBySlug = new Map(Object.entries(TRANSLATED_SLUGS));

/** Returns the form of a category's `slug` in the paths of a site in `language`. Only default categories have several. */
export function translateCategorySlug(slug: string, language: Language): string {
  return (language !== 'en' && translationsBySlug.get(slug)?.[language]) || slug;
}

/** Whether a default category has `slug` in some language, so that no other category may take it. */
export function isTranslatedCategorySlug(slug: string): boolean {
  return translationsBySlug.values().some((translations) => Object.values(translations).includes(slug));
}
