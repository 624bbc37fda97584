import { normalizeForIndex, removeAccents } from './search-text.ts';

export const MAX_SLUG_LENGTH = 60;
/** Reserved device names, which Windows does not allow as directory names. */
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** Returns an unused directory name for `name`. `fallback` replaces a name that has no Latin letter or digit. */
export function allocateSlug(name: string, fallback: string, isTaken: (slug: string) => boolean): string {
  const normalizedName = removeAccents(normalizeForIndex(name)).toLowerCase().slice(0, MAX_SLUG_LENGTH);
  const stem = normalizedName.match(/[a-z\d]+/g)?.join('-') ?? fallback;
  for (let count = DEVICE_NAME.test(stem) ? 2 : 1; ; count++) {
    const slug = count === 1 ? stem : `${stem}-${count}`;
    if (!isTaken(slug)) return slug;
  }
}
