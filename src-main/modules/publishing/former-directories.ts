import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Db } from '../../platform/database/connection.ts';
import { getExclusionMatcher } from '../../crawler/queries/exclusions.ts';
import { getInstallationKey, includesWithdrawnEvent } from './queries/publication.ts';
import { getPublishedDateId, getUid } from './queries/published-dates.ts';
import type { Connections } from './site/content-loader.ts';
import { hasIncompleteUpdate, removeSite } from './site/generated-files.ts';
import { readManifest } from './site/manifest.ts';
import { MANIFEST_NAME } from './site/model.ts';
import { listOwnedSlugs, runSiteSteps, SiteWriter, withPublishingLock } from './site/publisher.ts';
import { listSites } from './site/sites.ts';

/** The part of an entry of `events.json` that is needed here. */
interface PublishedEntry {
  id: number;
  uid: string;
  url: string | null;
  sources: { url: string | null }[];
}

/** Empty unless `siteDirectory` holds an agenda that this database published. */
function readPublishedEntries(db: Db, siteDirectory: string): PublishedEntry[] {
  const file = join(siteDirectory, 'events.json');
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.includes(`@${getInstallationKey(db)}.`) ? JSON.parse(text).events : [];
}

function needsPurge(db: Db, siteDirectory: string, entries: PublishedEntry[]): boolean {
  const findExclusion = getExclusionMatcher(db);
  const links = entries.flatMap((entry) => [entry, ...entry.sources]).map(({ url }) => url);
  return (
    // After an interrupted update, the other files may differ from `events.json`.
    hasIncompleteUpdate(siteDirectory) ||
    [...links, ...(readManifest(siteDirectory)?.images ?? [])].some((url) => url && findExclusion(url)) ||
    includesWithdrawnEvent(
      db,
      entries.map(({ id }) => id),
    )
  );
}

/** Returns the entries of each of this installation's sites under `root`, by slug. */
function readPublishedSites(db: Db, root: string): Map<string, PublishedEntry[]> {
  const ownedSlugs = new Set(listOwnedSlugs(db, root));
  const sites = new Map<string, PublishedEntry[]>();
  for (const slug of existsSync(root) ? readdirSync(root) : []) {
    const isOwned = ownedSlugs.has(slug);
    // Earlier versions wrote no manifest.
    if (!isOwned && existsSync(join(root, slug, MANIFEST_NAME))) continue;
    const entries = readPublishedEntries(db, join(root, slug));
    if (isOwned || entries.length > 0) sites.set(slug, entries);
  }
  return sites;
}

/**
 * Removes withdrawn and excluded events from a directory that is no longer published to, as it may still be served.
 * No event is added, and a directory that has none to remove is not rewritten.
 */
export function purgeFormerDirectory(connections: Connections, root: string, now: number): Promise<void> {
  const { snapshot } = connections;
  return withPublishingLock(snapshot, async () => {
    const published = [...readPublishedSites(snapshot, root)];
    if (!published.some(([slug, entries]) => needsPurge(snapshot, join(root, slug), entries))) return;
    const uids = new Set(published.flatMap(([, entries]) => entries.map(({ uid }) => uid)));
    const installationKey = getInstallationKey(snapshot);
    const writer = new SiteWriter(connections, root, now, {
      isFull: true,
      isIncluded: (date) => uids.has(getUid(installationKey, getPublishedDateId(date))),
    });
    const sites = listSites(snapshot, now, ({ slug }) => published.some(([each]) => each === slug));
    const errors = runSiteSteps(
      published.map(([slug]) => {
        const site = sites.find((each) => each.slug === slug);
        return [join(root, slug), () => (site ? writer.write(site) : removeSite(join(root, slug)))];
      }),
    );
    if (errors.length > 0) throw errors[0];
  });
}
