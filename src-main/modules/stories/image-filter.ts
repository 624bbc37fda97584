import { getHostname } from '../../shared/url.ts';
import type { AddressGuard } from '../../shared/private-address.ts';
import type { Db } from '../../platform/database/connection.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';

/**
 * Returns a function that passes an image URL through if the user's browser may request it, and else returns null (P6,
 * P21).
 */
export function createImageFilter(db: Db, guard: AddressGuard): (image: string | null) => string | null {
  const isExcluded = getExclusionMatcher(db);
  return (image) => {
    const url = image === null ? null : URL.parse(image);
    return url && !url.username && !isExcluded(url.href) && guard.allowsHostUnresolved(getHostname(url))
      ? image
      : null;
  };
}
