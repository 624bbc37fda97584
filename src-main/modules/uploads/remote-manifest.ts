import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { MEGABYTE } from '../../shared/units.ts';
import { SITE_PATH_PATTERN } from '../publishing/site/model.ts';

const MAX_MANIFEST_BYTES = 100 * MEGABYTE;
const DIGEST_LENGTH = 16;

/** The digest of a file that an upload has claimed and may not have written. */
export const UNKNOWN_DIGEST = '';

/**
 * The record of what this installation has uploaded to a directory. It is stored there, so that no restore, lost
 * database or new computer can make it differ from the server.
 */
export interface RemoteManifest {
  /** Identifies the settings under which it was last written. Two host names or paths may reach one directory. */
  locationKey: string;
  /** Digests by path. */
  files: Map<string, string>;
}

const manifestSchema = z.object({
  locationKey: z.string(),
  files: z.array(z.tuple([z.string(), z.string()])),
});

/** Several installations may share a directory. */
export const getManifestName = (installationKey: string): string => `.copytaster-${installationKey}.json.gz`;

export const toManifestDigest = (sha256: string): string => sha256.slice(0, DIGEST_LENGTH);

function isSitePath(path: string): boolean {
  const [, pathInSite = ''] = /^[a-z\d][a-z\d-]*\/(.+)$/.exec(path) ?? [];
  return SITE_PATH_PATTERN.test(pathInSite);
}

/** Returns undefined for damaged `bytes`, and drops any path that is not a site's. */
export async function parseManifest(bytes: Buffer): Promise<RemoteManifest | undefined> {
  try {
    const json = await promisify(gunzip)(bytes, { maxOutputLength: MAX_MANIFEST_BYTES });
    const { locationKey, files } = manifestSchema.parse(JSON.parse(json.toString()));
    return { locationKey, files: new Map(files.filter(([path]) => isSitePath(path))) };
  } catch {
    return undefined;
  }
}

export function serializeManifest({ locationKey, files }: RemoteManifest): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify({ locationKey, files: [...files] }));
}
