/** Joins the truthy `parts` with `separator`: `Town hall · 12 €`. */
export function joinNonEmpty(parts: (string | false | 0 | null | undefined)[], separator = ' · '): string {
  return parts.filter(Boolean).join(separator);
}
