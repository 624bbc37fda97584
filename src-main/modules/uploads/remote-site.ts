import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import pLimit from 'p-limit';
import { ProblemError } from '../../shared/problem.ts';
import { toDirectoryError } from '../publishing/output-directory.ts';
import { hasOwnershipMarker } from '../publishing/site/generated-files.ts';
import { SITE_SUBDIRECTORIES, type PublishedFileEntry } from '../publishing/site/model.ts';
import { formatUploadLocation, type UploadLocation } from './model.ts';
import {
  getManifestName,
  parseManifest,
  serializeManifest,
  toManifestDigest,
  UNKNOWN_DIGEST,
  type RemoteManifest,
} from './remote-manifest.ts';
import { getTempFilePath, isTempFilePath, type SftpSession } from './sftp-session.ts';

const MAX_CONCURRENT_FILES = 32;
/** The manifest is saved after each batch, so an interrupted upload repeats at most this many files. */
const BATCH_SIZE = 1000;

export interface LocalSite {
  root: string;
  files: PublishedFileEntry[];
}

export const EMPTY_SITE: LocalSite = { root: '', files: [] };

export const getLocationKey = (location: UploadLocation): string =>
  toManifestDigest(hash('sha256', formatUploadLocation(location)));

const getSlug = (path: string): string => path.slice(0, path.indexOf('/'));
/** Such a file is sent before the pages that link to it. */
const isLinkTarget = ({ path }: PublishedFileEntry): boolean => /^[^/]+\/(?:events|assets)\//.test(path);

/** A directory on a server, for one synchronization. Paths are relative to it. */
export class RemoteSite {
  readonly #session: SftpSession;
  readonly #location: UploadLocation;
  readonly #installationKey: string;
  readonly #limit = pLimit(MAX_CONCURRENT_FILES);
  /** The sizes of the existing files, by path. */
  readonly #sizes = new Map<string, number>();
  readonly #directories = new Set<string>();
  readonly #errors: unknown[] = [];
  #manifest: RemoteManifest = { locationKey: '', files: new Map() };

  constructor(session: SftpSession, location: UploadLocation, installationKey: string) {
    this.#session = session;
    this.#location = location;
    this.#installationKey = installationKey;
  }

  #resolvePath(path: string): string {
    return posix.join(this.#location.directory, path);
  }

  get #manifestPath(): string {
    return this.#resolvePath(getManifestName(this.#installationKey));
  }

  /** Returns the `locationKey` of the last upload to this directory, or '' if there was none. */
  async loadManifest(): Promise<string> {
    const bytes = await this.#session.readFile(this.#manifestPath);
    this.#manifest = (bytes && (await parseManifest(bytes))) ?? this.#manifest;
    return this.#manifest.locationKey;
  }

  async #saveManifest(): Promise<void> {
    if (this.#manifest.files.size === 0) {
      await this.#session.deleteFile(getTempFilePath(this.#manifestPath));
      return this.#session.deleteFile(this.#manifestPath);
    }
    this.#manifest.locationKey = getLocationKey(this.#location);
    await this.#session.replaceFile(this.#manifestPath, await serializeManifest(this.#manifest));
  }

  /** One item's failure does not stop the others, which may remove a withdrawn event. */
  async #runForEach<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
    await this.#limit.map(items, (item) => work(item).catch((error: unknown) => this.#errors.push(error)));
    this.#session.signal.throwIfAborted();
  }

  async #scanDirectory(directory: string): Promise<void> {
    const entries = await this.#session.listDirectory(this.#resolvePath(directory));
    if (entries) this.#directories.add(directory);
    for (const { filename, attrs } of entries ?? [])
      if (!filename.includes('/')) this.#sizes.set(`${directory}/${filename}`, attrs.size);
  }

  async #deleteObsoleteFiles(localPaths: Set<string>): Promise<void> {
    const { files } = this.#manifest;
    const obsoletePaths = [...files.keys()].filter((path) => !localPaths.has(path));
    await this.#runForEach([...obsoletePaths, ...this.#sizes.keys().filter(isTempFilePath)], async (path) => {
      if (this.#sizes.has(path)) await this.#session.deleteFile(this.#resolvePath(path));
      files.delete(path);
    });
  }

  #isForeign(path: string): boolean {
    return this.#sizes.has(path) && !this.#manifest.files.has(path);
  }

  /** Returns those of `slugs` whose directory holds a copy of this installation's site that the manifest lacks. */
  async #findCopiedSlugs(slugs: Set<string>): Promise<Set<string>> {
    const copiedSlugs = new Set<string>();
    for (const slug of slugs) {
      const path = `${slug}/events.json`;
      const bytes = this.#isForeign(path) ? await this.#session.readFile(this.#resolvePath(path)) : undefined;
      if (bytes?.includes(`@${this.#installationKey}.`)) copiedSlugs.add(slug);
    }
    return copiedSlugs;
  }

  /** Adds a copy's generated pages and calendars that are not in `localPaths` to the manifest, so that they are deleted. */
  async #adoptObsoleteFiles(copiedSlugs: Set<string>, localPaths: Set<string>): Promise<void> {
    const paths = [...this.#sizes.keys()].filter(
      (path) => copiedSlugs.has(getSlug(path)) && /\.(?:html|ics)$/.test(path) && !localPaths.has(path),
    );
    await this.#runForEach(paths, async (path) => {
      const bytes = await this.#session.readFile(this.#resolvePath(path));
      if (bytes && hasOwnershipMarker(bytes, path.slice(path.indexOf('/') + 1)))
        this.#manifest.files.set(path, UNKNOWN_DIGEST);
    });
  }

  /** Returns those of `files` that may be written. A user's own file is not replaced, but a copy of this site is. */
  #filterWritable(files: PublishedFileEntry[], copiedSlugs: Set<string>): PublishedFileEntry[] {
    return files.filter(({ path }) => {
      if (!this.#isForeign(path) || copiedSlugs.has(getSlug(path))) return true;
      const params = { host: this.#location.host, path: this.#resolvePath(path) };
      this.#errors.push(new ProblemError('uploadFileExists', params));
      return false;
    });
  }

  async #sendFile(root: string, { path }: PublishedFileEntry): Promise<void> {
    // The publisher may have deleted or replaced the file since it was listed, which makes another attempt due.
    const bytes = await readFile(join(root, path)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw toDirectoryError(error, root);
    });
    if (!bytes) return;
    await this.#session.replaceFile(this.#resolvePath(path), bytes);
    this.#manifest.files.set(path, toManifestDigest(hash('sha256', bytes)));
  }

  /**
   * Makes the uploaded files equal `site`, deletions first. Call `loadManifest` before. `shouldContinue` is called
   * before each batch; the result is false if it stopped the upload. Throws the first error after trying every file.
   */
  async synchronize(site: LocalSite, shouldContinue: (remainingCount: number) => boolean): Promise<boolean> {
    const { files: digests, locationKey } = this.#manifest;
    const localPaths = new Set(site.files.map(({ path }) => path));
    const slugs = [...new Set([...localPaths, ...digests.keys()].map(getSlug))];
    const subdirectories = slugs.flatMap((slug) => SITE_SUBDIRECTORIES.map((name) => `${slug}/${name}`));
    await this.#limit.map([...slugs, ...subdirectories], (directory) => this.#scanDirectory(directory));

    const usedSlugs = new Set(site.files.map(({ path }) => getSlug(path)));
    const copiedSlugs = await this.#findCopiedSlugs(usedSlugs);
    await this.#adoptObsoleteFiles(copiedSlugs, localPaths);
    const recordedCount = digests.size;
    await this.#deleteObsoleteFiles(localPaths);
    const hasDeleted = digests.size < recordedCount;
    const usedDirectories = new Set(site.files.map(({ path }) => posix.dirname(path)));
    for (const directory of [...subdirectories, ...slugs])
      if (this.#directories.has(directory) && !usedSlugs.has(directory.split('/')[0]!))
        await this.#session.deleteEmptyDirectory(this.#resolvePath(directory));

    const changedFiles = this.#filterWritable(
      site.files.filter(
        ({ path, size, sha256 }) =>
          digests.get(path) !== toManifestDigest(sha256) || this.#sizes.get(path) !== size,
      ),
      copiedSlugs,
    );
    // The paths are recorded before they are written, so that a later attempt can delete them after a crash.
    for (const { path } of changedFiles) digests.set(path, UNKNOWN_DIGEST);
    if (changedFiles.length > 0) await createRootDirectory(this.#session, this.#location);
    if (hasDeleted || changedFiles.length > 0 || locationKey !== getLocationKey(this.#location))
      await this.#saveManifest();
    for (const directories of [usedSlugs, usedDirectories.difference(usedSlugs)])
      await this.#runForEach([...directories.difference(this.#directories)], (directory) =>
        this.#session.createDirectory(this.#resolvePath(directory)),
      );

    const queue = changedFiles.toSorted((a, b) => Number(isLinkTarget(b)) - Number(isLinkTarget(a)));
    while (queue.length > 0) {
      if (!shouldContinue(queue.length)) return false;
      const batch = queue.splice(0, BATCH_SIZE);
      for (const files of Map.groupBy(batch, isLinkTarget).values())
        await this.#runForEach(files, (file) => this.#sendFile(site.root, file));
      await this.#saveManifest();
    }
    if (this.#errors.length > 0) throw this.#errors[0];
    return true;
  }
}

/** Creates only the last segment, so that a mistyped path is reported. */
export async function createRootDirectory(
  session: SftpSession,
  { directory }: UploadLocation,
): Promise<void> {
  if (!(await session.listDirectory(directory))) await session.createDirectory(directory);
}
