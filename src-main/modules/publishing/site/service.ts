import type { AppContext } from '../../../app-context.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { findTownSource, listAllTownSources } from '../../events/towns/queries.ts';
import { findSource } from '../../sources/queries/sources.ts';
import { DEFAULT_SITE_COLOR } from './color-model.ts';
import {
  LOGO_TYPES,
  MAX_LOGO_BYTES,
  type LogoExtension,
  type SiteDesign,
  type SiteSettings,
} from './model.ts';
import {
  findLogo,
  findLogoBytes,
  getSiteDesign,
  listImageSourceIds,
  saveImagePermission,
  saveLogo,
  saveSiteDesign,
} from './queries.ts';

/** In Latin-1. SVG is not accepted, as it can carry a script, and a shared server would serve it on its own origin. */
const LOGO_SIGNATURES: Record<LogoExtension, RegExp> = {
  // oxlint-disable-next-line no-control-regex
  png: /^\x89PNG\r\n\x1a\n[^]{4}IHDR/,
  jpg: /^\xff\xd8\xff/,
  webp: /^RIFF[^]{4}WEBPVP8/,
};
const SIGNATURE_BYTES = 16;

export function describeSiteSettings({ db }: AppContext): SiteSettings {
  const { name, color } = getSiteDesign(db);
  const logo = findLogo(db);
  const allowedIds = new Set(listImageSourceIds(db));
  const imageSources = listAllTownSources(db).flatMap(({ sourceId: id }) => {
    const source = findSource(db, id);
    return source ? { id, title: source.title, isAllowed: allowedIds.has(id) } : [];
  });
  return {
    name,
    color: color || DEFAULT_SITE_COLOR,
    defaultName: getSettings(db)['newsroom.name'],
    logoDigest: logo?.digest ?? null,
    imageSources: imageSources.sort((a, b) => a.title.localeCompare(b.title)),
  };
}

export function setSiteDesign({ db }: AppContext, design: SiteDesign): void {
  saveSiteDesign(db, design);
}

export function getLogo({ db }: AppContext): { type: string; bytes: Uint8Array<ArrayBuffer> } {
  const logo = findLogo(db);
  if (!logo) throw new ProblemError('notFound');
  return { type: LOGO_TYPES[logo.extension], bytes: new Uint8Array(findLogoBytes(db)!) };
}

/** The type is detected from `bytes`, never taken from a file name. */
export function setLogo({ db }: AppContext, bytes: Buffer): void {
  if (bytes.length > MAX_LOGO_BYTES)
    throw new ProblemError('logoTooLarge', { kilobytes: MAX_LOGO_BYTES / 1000 });
  const head = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  const extension = (Object.keys(LOGO_SIGNATURES) as LogoExtension[]).find((each) =>
    LOGO_SIGNATURES[each].test(head),
  );
  if (!extension) throw new ProblemError('logoWrongType');
  saveLogo(db, { extension, bytes });
}

export function removeLogo({ db }: AppContext): void {
  saveLogo(db, null);
}

export function setImagePermission({ db }: AppContext, sourceId: number, isAllowed: boolean): void {
  if (!findTownSource(db, sourceId)) throw new ProblemError('notFound');
  saveImagePermission(db, sourceId, isAllowed);
}
