import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TownListing } from './content-loader.ts';
import { ProblemError } from '../../../shared/problem.ts';
import { MANIFEST_NAME, SITE_PATH_PATTERN, type PublishedFileEntry } from './model.ts';

export const MANIFEST_FORMAT = 2;

export interface ManifestEntry {
  path: string;
  /** The `SiteFile.key` with which the file was rendered. */
  key: string;
  sha256: string;
  size: number;
  mtimeMs: number;
  records?: RecordIndex;
}

/** Flat, as that is several times faster to parse and to serialize than an array per record. */
export interface RecordIndex {
  /** Separated by line feeds. */
  keys: string;
  /** The start and the end offset of each record in turn. */
  offsets: number[];
}

/**
 * A cache in a site's directory, from which an update learns what it need not render. It holds only published text, and
 * losing it costs only time: generated files are recognised by their content.
 */
export interface Manifest {
  /** Identifies the installation and the site. It comes first, so that it can be read without the rest. */
  owner: string;
  format: typeof MANIFEST_FORMAT;
  /** The fingerprint of the `Site`. */
  siteKey: string;
  /** Null for the region, and for a site that omits some approved dates. */
  listing: TownListing | null;
  /** The publishers' images that the site links. */
  images: string[];
  files: ManifestEntry[];
}

/** Returns undefined if the manifest is missing, unreadable or of another format. */
export function readManifest(directory: string): Manifest | undefined {
  try {
    const manifest: Manifest = JSON.parse(readFileSync(join(directory, MANIFEST_NAME), 'utf8'));
    return manifest.format === MANIFEST_FORMAT ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Lists the files of the sites `slugs` under `root`. Throws if one has no manifest, instead of listing it as empty. */
export function listManifestFiles(root: string, slugs: string[]): PublishedFileEntry[] {
  return slugs.flatMap((slug) => {
    const manifest = readManifest(join(root, slug));
    if (!manifest)
      throw new ProblemError('folderFailed', { folder: join(root, slug), detail: MANIFEST_NAME });
    return manifest.files
      .filter(({ path }) => SITE_PATH_PATTERN.test(path))
      .map(({ path, size, sha256 }) => ({ path: `${slug}/${path}`, size, sha256 }));
  });
}
