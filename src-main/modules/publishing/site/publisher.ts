import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Db } from '../../../platform/database/connection.ts';
import { findRecovery } from '../../../platform/database/corruption.ts';
import { withFileLock } from '../../../platform/database/file-lock.ts';
import { computeDirectorySignature, getSiteDirectory, toDirectoryError } from '../output-directory.ts';
import {
  deleteWrittenTown,
  getInstallationKey,
  getWrittenTowns,
  saveWrittenTown,
  type WrittenTown,
} from '../queries/publication.ts';
import { computeFingerprint } from '../serializers/fingerprint.ts';
import { SiteContentLoader, type Connections } from './content-loader.ts';
import { updateSiteDirectory } from './directory-writer.ts';
import type { RecordCache } from './file-renderer.ts';
import { getOwnerId, isOwnedDirectory, removeSite } from './generated-files.ts';
import { MANIFEST_FORMAT, readManifest, type Manifest } from './manifest.ts';
import type { ListedDate, Site } from './model.ts';
import { planSite } from './serializers/plan.ts';
import { computeSiteCacheKey, listSites } from './sites.ts';

export interface WriteOptions {
  /** Renders every file again, instead of trusting the manifests. Files whose content is equal are still not written. */
  isFull: boolean;
  /** Restricts the sites to some of the approved dates. */
  isIncluded?: (date: ListedDate) => boolean;
}

const getDataDirectory = (db: Db): string => dirname(db.sqlite.name);

/** Two processes may publish at once, and the older state must not be written last. */
export function withPublishingLock<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  return withFileLock(join(getDataDirectory(db), 'publishing.lock'), work);
}

/** Writes sites under one output directory. They share resolved events and rendered records. */
export class SiteWriter {
  readonly loader: SiteContentLoader;
  readonly #installationKey: string;
  readonly #root: string;
  readonly #options: WriteOptions;
  readonly #manifests = new Map<string, Manifest | undefined>();
  readonly #recordCache: RecordCache = new Map();

  constructor(connections: Connections, root: string, now: number, options: WriteOptions) {
    this.#installationKey = getInstallationKey(connections.snapshot);
    this.#root = root;
    this.#options = options;
    this.loader = new SiteContentLoader(connections, now, ({ slug }) =>
      options.isFull ? undefined : (this.#findManifest(slug)?.listing ?? undefined),
    );
  }

  #findManifest(slug: string): Manifest | undefined {
    if (!this.#manifests.has(slug))
      this.#manifests.set(slug, readManifest(getSiteDirectory(this.#root, slug)));
    return this.#manifests.get(slug);
  }

  /** Returns the site's event count and a fingerprint of its files. */
  write(site: Site): Pick<WrittenTown, 'events' | 'digest'> {
    const { isFull, isIncluded } = this.#options;
    const content = this.loader.getContent(site);
    const dates = isIncluded ? content.dates.filter(isIncluded) : content.dates;
    const previous = this.#findManifest(site.slug);
    const { files } = updateSiteDirectory(getSiteDirectory(this.#root, site.slug), {
      files: planSite(site, { ...content, dates }),
      header: {
        owner: getOwnerId(this.#installationKey, site.slug),
        format: MANIFEST_FORMAT,
        siteKey: computeFingerprint(site),
        listing: site.isRegion || isIncluded ? null : this.loader.getListing(site.towns[0]!),
        images: [...new Set(dates.flatMap(({ image }) => image ?? []))],
      },
      previous: previous && isFull ? { ...previous, siteKey: '' } : previous,
      recordCache: this.#recordCache,
    });
    return {
      events: new Set(dates.map(({ eventId }) => eventId)).size,
      digest: computeFingerprint(files.map(({ sha256 }) => sha256).join()),
    };
  }
}

/** The names of the directories under `root` that hold a site of this installation. */
export function listOwnedSlugs(db: Db, root: string): string[] {
  const installationKey = getInstallationKey(db);
  const names = existsSync(root) ? readdirSync(root) : [];
  return names.filter((name) => isOwnedDirectory(join(root, name), getOwnerId(installationKey, name)));
}

/** Runs every step, so that one site's failure does not block the others. Returns the errors. */
export function runSiteSteps(steps: [directory: string, run: () => void][]): unknown[] {
  return steps.flatMap(([directory, run]) => {
    try {
      run();
      return [];
    } catch (error) {
      return [toDirectoryError(error, directory)];
    }
  });
}

/** Brings the output directory `root` up to date. Throws the first error after all sites were tried. */
export function writeSites(
  connections: Connections,
  root: string,
  now: number,
  isFull: boolean,
): Promise<void> {
  const { snapshot, writer: db } = connections;
  return withPublishingLock(db, async () => {
    const lastWrites = getWrittenTowns(db);
    const intactWrites = new Map<string, WrittenTown>();
    for (const [slug, lastWrite] of isFull ? [] : lastWrites)
      if (lastWrite.signature === (await computeDirectorySignature(getSiteDirectory(root, slug))))
        intactWrites.set(slug, lastWrite);

    // There is no `await` from here until the sites are written, so `snapshot` stays in one transaction.
    const sites = listSites(snapshot, now);
    const isObsolete = (slug: string): boolean => sites.every((site) => site.slug !== slug);
    const writer = new SiteWriter(connections, root, now, { isFull });
    const writes: Omit<WrittenTown, 'signature'>[] = [];

    function updateSite(site: Site): void {
      const { slug } = site;
      const basis = computeSiteCacheKey(snapshot, site);
      const inputs = computeFingerprint([site, site.towns.map((town) => writer.loader.getVersions(town))]);
      const [lastWrite, intactWrite] = [lastWrites.get(slug), intactWrites.get(slug)];
      const { events, digest } = intactWrite?.inputs === inputs ? intactWrite : writer.write(site);
      writes.push({
        slug,
        basis,
        inputs,
        events,
        digest,
        writtenAt: lastWrite?.digest === digest ? lastWrite.writtenAt : now,
      });
    }

    function removeObsoleteSites(): void {
      // The empty database that replaces a damaged one has no towns.
      const slugs = findRecovery(getDataDirectory(db)) ? [] : listOwnedSlugs(snapshot, root);
      for (const slug of slugs.filter(isObsolete)) removeSite(join(root, slug));
      for (const slug of [...lastWrites.keys()].filter(isObsolete)) deleteWrittenTown(db, slug);
    }

    const errors = runSiteSteps([
      ...sites.map((site): [string, () => void] => [
        getSiteDirectory(root, site.slug),
        () => updateSite(site),
      ]),
      [root, removeObsoleteSites],
    ]);
    for (const write of writes)
      saveWrittenTown(db, {
        ...write,
        signature: await computeDirectorySignature(getSiteDirectory(root, write.slug)),
      });
    if (errors.length > 0) throw errors[0];
  });
}
