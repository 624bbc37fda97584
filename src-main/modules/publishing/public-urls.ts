import { listTownSummaries } from '../events/towns/service.ts';
import { findPublishedRegion } from './site/sites.ts';
import { REGION_ID } from '../events/model/town.ts';
import type { PublicUrl } from '../accounts/model.ts';
import { isPublicUrlEnabled, setPublicUrlEnabled } from './queries/public-urls.ts';
import { getTown, listTowns } from '../events/towns/queries.ts';
import type { AppContext } from '../../app-context.ts';
import { getSettings } from '../../platform/database/settings.ts';
import type { Language } from '../../shared/language.ts';

export function listPublicUrls(context: AppContext): PublicUrl[] {
  const { db } = context;
  const towns = listTownSummaries(context).map(({ id, name, slug, counts }) => ({
    id,
    name,
    slug,
    approved: counts.approved + counts.changed,
  }));
  const region = findPublishedRegion(db);
  if (region) towns.push({ ...region, approved: towns.reduce((sum, { approved }) => sum + approved, 0) });
  return [
    { path: '/public/disclosure', town: null, isOn: isDisclosurePublic(context) },
    ...towns.map(({ id, name, slug, approved }) => ({
      path: `/public/agenda/${slug}/`,
      town: { id, name, approved },
      isOn: isPublicUrlEnabled(db, id),
    })),
  ];
}

export function isDisclosurePublic({ db }: AppContext): boolean {
  return isPublicUrlEnabled(db, null);
}

export function setDisclosurePublic({ db }: AppContext, isPublic: boolean): void {
  setPublicUrlEnabled(db, null, isPublic);
}

/** The region's site links to the event pages of the towns' sites, so making it public makes those public too. */
export function setAgendaPublic({ db }: AppContext, townId: number, isPublic: boolean): void {
  const towns = [getTown(db, townId), ...(townId === REGION_ID && isPublic ? listTowns(db) : [])];
  db.transaction(() => towns.forEach(({ id }) => setPublicUrlEnabled(db, id, isPublic)));
}

export function getDefaultPageLanguage({ db }: AppContext): Language {
  return getSettings(db)['desk.language'];
}
